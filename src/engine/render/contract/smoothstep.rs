//! Finds calls of `smoothstep` whose first edge is not below the second. GLSL and Metal leave their result undefined.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use wgpu::naga::{Arena, BinaryOperator, Expression, Handle, Literal, MathFunction, Module, Span, UnaryOperator};

use super::constant;

/// A longer sum is taken for one unknown, which bounds the work.
const MAX_TERMS: usize = 8;
/// The key of the constant term.
const ONE: u64 = 0;

/// An expression as a sum of unknowns, each with its factor. An unknown is presumed positive, as a width or radius is.
#[derive(Clone, Default)]
struct LinearSum(BTreeMap<u64, f32>);

impl LinearSum {
    fn term(key: u64, factor: f32) -> Self {
        Self([(key, factor)].into())
    }

    fn plus(mut self, other: &Self, factor: f32) -> Self {
        other.0.iter().for_each(|(&key, own)| *self.0.entry(key).or_default() += own * factor);
        self
    }

    fn as_constant(&self) -> Option<f32> {
        self.0.get(&ONE).copied().filter(|_| self.0.len() == 1)
    }
}

pub fn reversed_calls(module: &Module) -> Vec<Span> {
    let mut spans = Vec::new();
    for (_, function) in module.functions.iter() {
        // An expression comes after all that it is made of.
        let mut sums = Vec::<LinearSum>::new();
        for (handle, expression) in function.expressions.iter() {
            if let Expression::Math { fun: MathFunction::SmoothStep, arg, arg1: Some(high), .. } = expression {
                let excess = sums[arg.index()].clone().plus(&sums[high.index()], -1.0);
                spans.extend(
                    excess.0.values().all(|&factor| factor >= 0.0).then(|| function.expressions.get_span(handle)),
                );
            }
            let sum = sum_of(module, &function.expressions, handle, &sums).filter(|sum| sum.0.len() <= MAX_TERMS);
            sums.push(sum.unwrap_or_else(|| LinearSum::term(key_of(&function.expressions, handle), 1.0)));
        }
    }
    spans
}

/// An expression as a sum, where it is one. A vector's first component stands for all.
fn sum_of(
    module: &Module,
    expressions: &Arena<Expression>,
    handle: Handle<Expression>,
    sums: &[LinearSum],
) -> Option<LinearSum> {
    match constant(module, expressions, handle) {
        Some(Literal::F32(value)) => return Some(LinearSum::term(ONE, value)),
        Some(_) => return None,
        None => {}
    }
    let sum = |part: &Handle<Expression>| &sums[part.index()];
    let scaled = |part, factor| LinearSum::default().plus(sum(part), factor);
    match &expressions[handle] {
        Expression::ZeroValue(_) => Some(LinearSum::term(ONE, 0.0)),
        Expression::Splat { value, .. } => Some(sum(value).clone()),
        Expression::Compose { components, .. } => components.first().map(|first| sum(first).clone()),
        Expression::Unary { op: UnaryOperator::Negate, expr } => Some(scaled(expr, -1.0)),
        Expression::Binary { op, left, right } => match (op, sum(left).as_constant(), sum(right).as_constant()) {
            (BinaryOperator::Add, ..) => Some(sum(left).clone().plus(sum(right), 1.0)),
            (BinaryOperator::Subtract, ..) => Some(sum(left).clone().plus(sum(right), -1.0)),
            (BinaryOperator::Multiply, Some(factor), _) => Some(scaled(right, factor)),
            (BinaryOperator::Multiply, _, Some(factor)) => Some(scaled(left, factor)),
            (BinaryOperator::Divide, _, Some(divisor)) => Some(scaled(left, divisor.recip())),
            (BinaryOperator::Divide, Some(factor), _) => {
                Some(LinearSum::term(key_of(expressions, *right).rotate_left(1), factor))
            }
            _ => None,
        },
        _ => None,
    }
}

/// The key of an unknown. Two readings of one variable or field have one key.
fn key_of(expressions: &Arena<Expression>, mut handle: Handle<Expression>) -> u64 {
    let mut hasher = DefaultHasher::new();
    loop {
        handle = match expressions[handle] {
            Expression::Load { pointer } => pointer,
            Expression::AccessIndex { base, index } => {
                index.hash(&mut hasher);
                base
            }
            Expression::GlobalVariable(variable) => break ("global", variable).hash(&mut hasher),
            _ => break ("local", handle).hash(&mut hasher),
        };
    }
    hasher.finish()
}
