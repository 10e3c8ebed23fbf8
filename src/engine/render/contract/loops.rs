//! Counts the turns of a shader's loops for one pixel, as far as its text tells them.

use wgpu::naga::{
    BinaryOperator, Block, Expression, Function, Handle, Literal, Module, Span, Statement, UnaryOperator,
};

use super::constant;

/// The most turns for one pixel, in all its loops together. A ray marcher takes some tens of thousands.
pub const MAX_TURNS: u64 = 500_000;
/// Mesa's llvmpipe silently leaves every loop after this many turns.
pub const MAX_SOFTWARE_TURNS: u64 = 65_535;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LoopTurns {
    /// The turns that every pixel takes.
    pub least: u64,
    /// The most turns that a pixel can take, or none if a loop depends on values that only the running shader has.
    pub most: Option<u64>,
    /// The loop that takes the largest part of the turns.
    pub heaviest: Span,
}

impl LoopTurns {
    const NONE: Self = Self::exactly(0);

    const fn exactly(turns: u64) -> Self {
        Self { least: turns, most: Some(turns), heaviest: Span::UNDEFINED }
    }

    fn plus(self, other: Self) -> Self {
        let weight = |turns: Self| turns.most.unwrap_or(turns.least);
        Self {
            least: self.least.saturating_add(other.least),
            most: self.most.zip(other.most).map(|(own, other)| own.saturating_add(other)),
            heaviest: if weight(other) > weight(self) { other.heaviest } else { self.heaviest },
        }
    }

    fn if_reached(self) -> Self {
        Self { least: 0, ..self }
    }
}

/// The turns of the function called `name`, with all that it calls. `module` is valid.
pub fn turns(module: &Module, name: &str) -> LoopTurns {
    // A valid module lists each function before those that call it.
    let mut of_functions = Vec::new();
    for (_, function) in module.functions.iter() {
        let turns = TurnCounter { module, function, of_functions: &of_functions }.block(&function.body, false);
        if function.name.as_deref() == Some(name) {
            return turns;
        }
        of_functions.push(turns);
    }
    LoopTurns::NONE
}

struct TurnCounter<'a> {
    module: &'a Module,
    function: &'a Function,
    of_functions: &'a [LoopTurns],
}

impl TurnCounter<'_> {
    fn block(&self, block: &Block, is_in_loop: bool) -> LoopTurns {
        let (mut total, mut is_reached, mut previous) = (LoopTurns::NONE, true, None);
        for (statement, &span) in block.span_iter().filter(|(statement, _)| !matches!(statement, Statement::Emit(_))) {
            let turns = match statement {
                Statement::Call { function, .. } => self.of_functions[function.index()],
                Statement::Block(block) => self.block(block, is_in_loop),
                Statement::Loop { body, continuing, break_if } => {
                    let count = self.count(body, continuing, previous, is_in_loop);
                    LoopTurns { heaviest: span, ..self.repeated(body, continuing, count, break_if.is_some()) }
                }
                // Branches are added up, since a GPU runs each one that any neighbouring pixel takes.
                other => blocks_in(other)
                    .map(|block| self.block(block, is_in_loop))
                    .fold(LoopTurns::NONE, LoopTurns::plus)
                    .if_reached(),
            };
            total = total.plus(if is_reached { turns } else { turns.if_reached() });
            is_reached &= !can_jump(statement, |jump| matches!(jump, Statement::Break | Statement::Continue));
            previous = Some(statement);
        }
        total
    }

    fn repeated(&self, body: &Block, continuing: &Block, count: Option<u64>, has_break_if: bool) -> LoopTurns {
        // The first statement of a counted loop is the test of its counter.
        let after_test = || steps(body).into_iter().skip(1);
        let ends_early =
            has_break_if || after_test().any(|step| can_jump(step, |jump| matches!(jump, Statement::Break)));
        let inner = |block: &Block| {
            let rest = block.iter().position(|statement| matches!(statement, Statement::If { .. }));
            let mut after = block.clone();
            after.cull(..rest.filter(|_| count.is_some()).map_or(0, |test| test + 1));
            self.block(&after, true)
        };
        let turn = LoopTurns::exactly(1).plus(inner(body)).plus(self.block(continuing, true));
        LoopTurns {
            least: count.filter(|_| !ends_early).map_or(0, |count| count.saturating_mul(turn.least)),
            most: count.zip(turn.most).map(|(count, turn)| count.saturating_mul(turn)),
            ..turn
        }
    }

    /// How often a loop turns if it begins by comparing a counter with a constant, and moves it by a constant.
    fn count(&self, body: &Block, continuing: &Block, before: Option<&Statement>, is_nested: bool) -> Option<u64> {
        let expressions = &self.function.expressions;
        let constant = |handle| constant(self.module, expressions, handle);
        // An expression of the form `counter OPERATOR constant`.
        let operation = |handle: Handle<Expression>| {
            let Expression::Binary { op, left, right } = expressions[handle] else { return None };
            let Expression::Load { pointer } = expressions[left] else { return None };
            Some((pointer, op, constant(right)?))
        };
        let Some(Statement::If { condition, accept, reject }) =
            body.iter().find(|step| !matches!(step, Statement::Emit(_)))
        else {
            return None;
        };
        let goes_on_if = match (&accept[..], &reject[..]) {
            ([], [Statement::Break]) => true,
            ([Statement::Break], []) => false,
            _ => return None,
        };
        let (condition, goes_on_if) = match expressions[*condition] {
            Expression::Unary { op: UnaryOperator::LogicalNot, expr } => (expr, !goes_on_if),
            _ => (*condition, goes_on_if),
        };
        let (counter, test, end) = operation(condition)?;
        let Expression::LocalVariable(variable) = expressions[counter] else { return None };
        let stored = |statement: &Statement| match *statement {
            Statement::Store { pointer, value } if pointer == counter => Some(value),
            _ => None,
        };
        let can_skip = body.iter().any(|step| can_jump(step, |jump| matches!(jump, Statement::Continue)));
        let in_every_turn = steps(continuing).into_iter().chain(steps(body).into_iter().filter(|_| !can_skip));
        let (moved, operator, stride) = operation(in_every_turn.filter_map(stored).next()?)?;
        if moved != counter || writes(body, counter) + writes(continuing, counter) != 1 {
            return None;
        }
        let is_untouched = !is_nested && writes(&self.function.body, counter) == 1;
        let start =
            before.and_then(stored).or(self.function.local_variables[variable].init.filter(|_| is_untouched))?;
        let start = constant(start)?;

        let mut values =
            std::iter::successors(Some(start), |&value| apply(operator, value, stride)).zip(0..=MAX_TURNS + 1);
        values.find_map(|(value, turns)| (turns > MAX_TURNS || holds(test, value, end)? != goes_on_if).then_some(turns))
    }
}

fn blocks_in(statement: &Statement) -> impl Iterator<Item = &Block> {
    let blocks = match statement {
        Statement::Block(block) => vec![block],
        Statement::If { accept, reject, .. } => vec![accept, reject],
        Statement::Switch { cases, .. } => cases.iter().map(|case| &case.body).collect(),
        Statement::Loop { body, continuing, .. } => vec![body, continuing],
        _ => Vec::new(),
    };
    blocks.into_iter()
}

/// The statements that run one after another, whatever braces group them.
fn steps(block: &Block) -> Vec<&Statement> {
    let flattened = block.iter().flat_map(|statement| match statement {
        Statement::Emit(_) => Vec::new(),
        Statement::Block(inner) => steps(inner),
        other => vec![other],
    });
    flattened.collect()
}

/// Whether `statement` can leave the function, or jump in the loop round it in a way that `counts`.
fn can_jump(statement: &Statement, counts: fn(&Statement) -> bool) -> bool {
    let within = if matches!(statement, Statement::Loop { .. }) { |_: &Statement| false } else { counts };
    counts(statement)
        || matches!(statement, Statement::Return { .. } | Statement::Kill)
        || blocks_in(statement).flatten().any(|inner| can_jump(inner, within))
}

/// How many statements can change the variable at `variable`.
fn writes(block: &Block, variable: Handle<Expression>) -> usize {
    let each = block.iter().map(|statement| match statement {
        Statement::Store { pointer, .. } => usize::from(*pointer == variable),
        Statement::Call { arguments, .. } => usize::from(arguments.contains(&variable)),
        other => blocks_in(other).map(|block| writes(block, variable)).sum(),
    });
    each.sum()
}

/// Applies `operator` as the GPU does: whole numbers wrap round, and a float stops growing.
fn apply(operator: BinaryOperator, left: Literal, right: Literal) -> Option<Literal> {
    use {BinaryOperator::*, Literal::*};
    Some(match (operator, left, right) {
        (Add, I32(a), I32(b)) => I32(a.wrapping_add(b)),
        (Add, U32(a), U32(b)) => U32(a.wrapping_add(b)),
        (Add, F32(a), F32(b)) => F32(a + b),
        (Subtract, I32(a), I32(b)) => I32(a.wrapping_sub(b)),
        (Subtract, U32(a), U32(b)) => U32(a.wrapping_sub(b)),
        (Subtract, F32(a), F32(b)) => F32(a - b),
        (Multiply, F32(a), F32(b)) => F32(a * b),
        _ => return None,
    })
}

fn holds(test: BinaryOperator, left: Literal, right: Literal) -> Option<bool> {
    Some(match test {
        BinaryOperator::Less => left < right,
        BinaryOperator::LessEqual => left <= right,
        BinaryOperator::Greater => left > right,
        BinaryOperator::GreaterEqual => left >= right,
        BinaryOperator::Equal => left == right,
        BinaryOperator::NotEqual => left != right,
        _ => return None,
    })
}
