//! Mends the statements that GLSL allows and WGSL does not.

use naga::{Block, Span, Statement};

/// naga takes a `case` to fall through unless its own last statement leaves it. Gives the place of one that really does.
pub fn close_cases(block: &mut Block) -> Result<(), Span> {
    for statement in block.iter_mut() {
        match statement {
            Statement::Block(inner) => close_cases(inner)?,
            Statement::If { accept: first, reject: second, .. }
            | Statement::Loop { body: first, continuing: second, .. } => {
                close_cases(first).and_then(|()| close_cases(second))?
            }
            Statement::Switch { cases, .. } => {
                for case in cases {
                    close_cases(&mut case.body)?;
                    case.fall_through &= !always_leaves(&case.body);
                    case.body
                        .span_iter()
                        .last()
                        .filter(|_| case.fall_through)
                        .map_or(Ok(()), |(_, span)| Err(*span))?;
                }
            }
            _ => {}
        }
    }
    Ok(())
}

fn always_leaves(block: &Block) -> bool {
    block.iter().any(|statement| match statement {
        Statement::Block(inner) => always_leaves(inner),
        Statement::If { accept, reject, .. } => always_leaves(accept) && always_leaves(reject),
        other => other.is_terminator(),
    })
}

/// Has a call in `line` work on copies of its `out` arguments, as in GLSL. WGSL cannot point at a vector's component.
pub fn with_arguments_copied(line: &str, copies: &mut usize) -> String {
    let (mut before, mut call, mut after) = (String::new(), String::new(), String::new());
    let mut rest = line;
    while let Some((head, argument)) = rest.split_once("(&") {
        let mut depth = 1;
        let is_end = |c: char| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            depth == 0
        };
        let (place, tail) = argument.split_at(argument.find(is_end).unwrap_or(argument.len()));
        *copies += 1;
        before += &format!("var toy_copy{copies} = {place}; ");
        call += &format!("{head}(&toy_copy{copies}");
        after += &format!(" {place} = toy_copy{copies};");
        rest = tail;
    }
    format!("{before}{call}{}{after}\n", rest.trim_end())
}
