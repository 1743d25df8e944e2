//! Java's operations on primitive values, for the compiler's constants and the interpreter alike.
//!
//! Every value is held in an `i64`: an integer extended by its sign, a `float` or `double` as its bits.

use crate::jvm::Primitive;
use std::cmp::Ordering;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
    ShiftRightUnsigned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

pub fn double(bits: i64) -> f64 {
    f64::from_bits(bits as u64)
}

pub fn float(bits: i64) -> f32 {
    f32::from_bits(bits as u32)
}

pub fn double_bits(value: f64) -> i64 {
    value.to_bits() as i64
}

pub fn float_bits(value: f32) -> i64 {
    (value.to_bits() as i32).into()
}

pub fn is_floating(kind: Primitive) -> bool {
    matches!(kind, Primitive::Float | Primitive::Double)
}

pub fn is_wide(kind: Primitive) -> bool {
    matches!(kind, Primitive::Long | Primitive::Double)
}

pub fn as_double(kind: Primitive, bits: i64) -> f64 {
    match kind {
        Primitive::Double => double(bits),
        Primitive::Float => float(bits).into(),
        _ => bits as f64,
    }
}

impl Operator {
    pub fn is_shift(self) -> bool {
        matches!(self, Self::ShiftLeft | Self::ShiftRight | Self::ShiftRightUnsigned)
    }

    /// `None` for an integer division by zero.
    #[inline(always)]
    pub fn apply(self, kind: Primitive, left: i64, right: i64) -> Option<i64> {
        match kind {
            Primitive::Double => Some(double_bits(self.on_doubles(double(left), double(right)))),
            // A double is wide enough that rounding twice gives the float result.
            Primitive::Float => Some(float_bits(self.on_doubles(float(left).into(), float(right).into()) as f32)),
            Primitive::Long => self.on_integers(left, right, 63),
            _ => {
                let left = if self == Self::ShiftRightUnsigned { (left as u32).into() } else { left };
                self.on_integers(left, right, 31).map(|value| (value as i32).into())
            }
        }
    }

    #[inline(always)]
    fn on_integers(self, left: i64, right: i64, shift_mask: i64) -> Option<i64> {
        Some(match self {
            Self::Divide | Self::Remainder if right == 0 => return None,
            Self::Add => left.wrapping_add(right),
            Self::Subtract => left.wrapping_sub(right),
            Self::Multiply => left.wrapping_mul(right),
            Self::Divide => left.wrapping_div(right),
            Self::Remainder => left.wrapping_rem(right),
            Self::And => left & right,
            Self::Or => left | right,
            Self::Xor => left ^ right,
            Self::ShiftLeft => left << (right & shift_mask),
            Self::ShiftRight => left >> (right & shift_mask),
            Self::ShiftRightUnsigned => (left as u64 >> (right & shift_mask)) as i64,
        })
    }

    #[inline]
    fn on_doubles(self, left: f64, right: f64) -> f64 {
        match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide => left / right,
            _ => left % right,
        }
    }
}

impl Relation {
    pub fn holds(self, kind: Primitive, left: i64, right: i64) -> bool {
        let floating = || as_double(kind, left).partial_cmp(&as_double(kind, right));
        let order = if is_floating(kind) { floating() } else { Some(left.cmp(&right)) };
        match self {
            Self::Equal => order.is_some_and(Ordering::is_eq),
            Self::NotEqual => order.is_none_or(Ordering::is_ne),
            Self::Less => order.is_some_and(Ordering::is_lt),
            Self::LessOrEqual => order.is_some_and(Ordering::is_le),
            Self::Greater => order.is_some_and(Ordering::is_gt),
            Self::GreaterOrEqual => order.is_some_and(Ordering::is_ge),
        }
    }

    /// Between integers, the relation that holds exactly when this one does not.
    pub fn negated(self) -> Self {
        match self {
            Self::Equal => Self::NotEqual,
            Self::NotEqual => Self::Equal,
            Self::Less => Self::GreaterOrEqual,
            Self::LessOrEqual => Self::Greater,
            Self::Greater => Self::LessOrEqual,
            Self::GreaterOrEqual => Self::Less,
        }
    }
}

#[inline]
pub fn convert(from: Primitive, to: Primitive, bits: i64) -> i64 {
    match to {
        Primitive::Double => double_bits(as_double(from, bits)),
        Primitive::Float if is_floating(from) => float_bits(as_double(from, bits) as f32),
        Primitive::Float => float_bits(bits as f32),
        Primitive::Long if is_floating(from) => as_double(from, bits) as i64,
        _ if is_floating(from) => narrow(to, (as_double(from, bits) as i32).into()),
        _ => narrow(to, bits),
    }
}

/// The value of `kind` that the low bits hold.
#[inline]
pub fn narrow(kind: Primitive, bits: i64) -> i64 {
    match kind {
        Primitive::Boolean | Primitive::Byte => (bits as i8).into(),
        Primitive::Char => (bits as u16).into(),
        Primitive::Short => (bits as i16).into(),
        Primitive::Int | Primitive::Float => (bits as i32).into(),
        Primitive::Long | Primitive::Double => bits,
    }
}

/// Appends what `String.valueOf` gives.
pub fn append(text: &mut Vec<u16>, kind: Primitive, bits: i64) {
    let digits = match kind {
        Primitive::Char => return text.push(bits as u16),
        Primitive::Boolean => (bits != 0).to_string(),
        Primitive::Float => decimal(float(bits)),
        Primitive::Double => decimal(double(bits)),
        _ => return text.extend(itoa::Buffer::new().format(bits).bytes().map(u16::from)),
    };
    text.extend(digits.bytes().map(u16::from));
}

fn decimal<F: Copy + Into<f64> + std::fmt::Display + std::fmt::LowerExp>(number: F) -> String {
    let value: f64 = number.into();
    let with_point = |digits: &str| if digits.contains('.') { digits.to_owned() } else { format!("{digits}.0") };
    if !value.is_finite() {
        return value.to_string().replace("inf", "Infinity");
    }
    match format!("{number:e}").split_once('e') {
        Some((digits, exponent)) if value != 0.0 && !(1e-3..1e7).contains(&value.abs()) => {
            format!("{}E{exponent}", with_point(digits))
        }
        _ => with_point(&number.to_string()),
    }
}
