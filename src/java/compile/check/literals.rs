//! Numbers, characters and strings as the source writes them.

use crate::java::arithmetic::{double_bits, float_bits};
use crate::java::compile::tree::{Expr, Kind};
use crate::java::compile::types::{STRING, Type};
use crate::java::error::{Feature, Misuse, Result};
use crate::java::syntax::Node;
use crate::jvm::Primitive;

pub fn text(text: &str) -> Expr {
    Expr::new(Type::of(STRING), Kind::Text(text.encode_utf16().collect()))
}

/// `is_negated` allows the one number that fits its type only with a minus before it.
pub fn literal(node: Node, is_negated: bool) -> Result<Expr> {
    let constant = |kind, bits| Expr::new(Type::Primitive(kind), Kind::Constant(bits));
    let value = match node.kind {
        "null_literal" => Some(Expr::null()),
        "hex_floating_point_literal" => return Err(node.error(Feature::HexadecimalFloats)),
        "decimal_floating_point_literal" => {
            floating(&node.text.replace('_', "")).map(|(kind, bits)| constant(kind, bits))
        }
        "character_literal" => match node.text.get(1..node.text.len() - 1).and_then(unescaped).as_deref() {
            Some(&[unit]) => Some(constant(Primitive::Char, unit.into())),
            _ => None,
        },
        "string_literal" => string(node.text).map(|units| Expr::new(Type::of(STRING), Kind::Text(units.into()))),
        _ => integer(&node.text.replace('_', "").to_lowercase(), is_negated).map(|(kind, bits)| constant(kind, bits)),
    };
    value.ok_or_else(|| node.error(Misuse::BadLiteral))
}

fn floating(text: &str) -> Option<(Primitive, i64)> {
    Some(match text.strip_suffix(['f', 'F']) {
        Some(digits) => (Primitive::Float, float_bits(digits.parse().ok().filter(|value: &f32| value.is_finite())?)),
        None => {
            let value = text.trim_end_matches(['d', 'D']).parse().ok().filter(|value: &f64| value.is_finite())?;
            (Primitive::Double, double_bits(value))
        }
    })
}

fn integer(text: &str, is_negated: bool) -> Option<(Primitive, i64)> {
    let (digits, kind, width) =
        text.strip_suffix('l').map_or((text, Primitive::Int, 32), |digits| (digits, Primitive::Long, 64));
    let prefixed = |(prefix, radix)| Some((digits.strip_prefix(prefix).filter(|rest: &&str| !rest.is_empty())?, radix));
    let (digits, radix) = [("0x", 16), ("0b", 2), ("0", 8)].into_iter().find_map(prefixed).unwrap_or((digits, 10));
    let value = u128::from_str_radix(digits, radix).ok()?;
    let end = if radix == 10 { (1 << (width - 1)) + u128::from(is_negated) } else { 1 << width };
    (value < end).then(|| (kind, crate::java::arithmetic::narrow(kind, value as i64)))
}

fn string(quoted: &str) -> Option<Vec<u16>> {
    let Some(block) = quoted.strip_prefix("\"\"\"") else {
        return unescaped(quoted.get(1..quoted.len() - 1).filter(|inside| !inside.contains('\n'))?);
    };
    let lines: Vec<_> = block.strip_suffix("\"\"\"")?.split('\n').skip(1).collect();
    let counted = lines.iter().enumerate().filter(|(index, line)| index + 1 == lines.len() || !line.trim().is_empty());
    let indent = counted.map(|(_, line)| line.chars().take_while(|letter| letter.is_whitespace()).count()).min()?;
    let lines: Vec<String> = lines.iter().map(|line| line.trim_end().chars().skip(indent).collect()).collect();
    unescaped(&lines.join("\n"))
}

fn unescaped(text: &str) -> Option<Vec<u16>> {
    let (mut units, mut letters) = (Vec::new(), text.chars().peekable());
    while let Some(letter) = letters.next() {
        if letter != '\\' {
            units.extend_from_slice(letter.encode_utf16(&mut [0; 2]));
            continue;
        }
        let unit = match letters.next()? {
            '\n' => continue,
            'u' => u16::from_str_radix(&letters.by_ref().take(4).collect::<String>(), 16).ok()?,
            first @ '0'..='7' => {
                let more = std::iter::from_fn(|| letters.next_if(|digit| digit.is_digit(8)));
                let digits: String = [first].into_iter().chain(more.take(if first <= '3' { 2 } else { 1 })).collect();
                u16::from_str_radix(&digits, 8).ok()?
            }
            named => b"\n\t\r\x08\x0c \\'\""["ntrbfs\\'\"".find(named)?].into(),
        };
        units.push(unit);
    }
    Some(units)
}
