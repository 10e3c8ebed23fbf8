//! Has naga judge a module, in the terms of the file that it begins with, and refuses what would hang a driver.

use wgpu::naga::{self, Block, Module, Span, Statement};

use super::guard::problem_at;
use crate::base::Problem;

/// Drivers inline every call, so thirty functions that each call the last twice are a billion steps.
const MAX_INLINED_STEPS: u64 = 20_000;
const MAX_TYPE_BYTES: u32 = 16 << 10;

/// Parses and validates `own` followed by `rest`. `signature` is that of the function which `rest` calls.
pub fn module(own: &str, rest: &str, signature: Option<&str>) -> Result<Module, Problem> {
    let problem = |spans: &mut dyn Iterator<Item = Span>, message: String| {
        let offset = spans.filter_map(|span| Some(span.to_range()?.start)).find(|&offset| offset <= own.len());
        match (offset, signature) {
            (Some(offset), _) => problem_at(own, offset.min(own.trim_end().len()), message),
            (None, Some(signature)) => Problem::new(format!("the shader must define `{signature}` ({message})")),
            (None, None) => Problem::new(message),
        }
    };
    let parsed = naga::front::wgsl::parse_str(&format!("{own}\n{rest}")).map_err(|error| {
        // A file that stops short runs on into the engine's text, and the fault would be found there.
        let is_open = own.matches('{').count() > own.matches('}').count();
        if is_open && error.labels().all(|(span, _)| span.to_range().is_none_or(|range| range.start >= own.len())) {
            return problem_at(own, own.trim_end().len(), "the file ends before a `}` that it needs");
        }
        let notes = String::from_iter(error.notes().map(|note| format!("; {note}")));
        problem(&mut error.labels().map(|(span, _)| span), format!("{}{notes}", error.message()))
    })?;
    let mut validator = naga::valid::Validator::new(naga::valid::ValidationFlags::all(), Default::default());
    validator.validate(&parsed).map_err(|error| {
        let spans = Vec::from_iter(error.spans().map(|(span, _)| *span));
        problem(&mut spans.into_iter().rev(), format!("{:#}", anyhow::Error::new(error.into_inner())))
    })?;
    check_size(&parsed).map_err(|(span, message)| {
        let offset = span.to_range().map(|range| range.start).filter(|&offset| offset < own.len());
        offset.map_or_else(|| Problem::new(&message), |offset| problem_at(own, offset, &message))
    })?;
    Ok(parsed)
}

fn check_size(module: &Module) -> Result<(), (Span, String)> {
    if let Some((handle, _)) = module.types.iter().find(|(_, ty)| ty.inner.size(module.to_ctx()) > MAX_TYPE_BYTES) {
        let message = format!("an array or struct may be at most {} KiB", MAX_TYPE_BYTES >> 10);
        return Err((module.types.get_span(handle), message));
    }
    // A valid module lists each function before those that call it.
    let mut steps = Vec::new();
    for (handle, function) in module.functions.iter() {
        let inlined = function.expressions.len() as u64 + steps_in(&function.body, &steps);
        if inlined > MAX_INLINED_STEPS {
            let message = "with all that it calls, this function has over 20,000 steps; use a loop, or fewer calls";
            return Err((module.functions.get_span(handle), message.to_owned()));
        }
        steps.push(inlined);
    }
    Ok(())
}

fn steps_in(block: &Block, of_functions: &[u64]) -> u64 {
    let within = |block| steps_in(block, of_functions);
    let steps = block.iter().map(|statement| match statement {
        Statement::Call { function, .. } => 1 + of_functions[function.index()],
        Statement::Block(block) => within(block),
        Statement::If { accept, reject, .. } => within(accept) + within(reject),
        Statement::Switch { cases, .. } => cases.iter().map(|case| within(&case.body)).sum(),
        Statement::Loop { body, continuing, .. } => within(body) + within(continuing),
        _ => 0,
    });
    steps.sum()
}
