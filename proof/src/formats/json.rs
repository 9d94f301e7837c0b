//! Strict JSON, and snarkjs's way of writing points in it.
//!
//! serde's derived readers quote what they refuse and let unknown members repeat, so members
//! are taken by hand from a tree that has no duplicates.

use std::{fmt, io};

use ark_bn254::{Fq, Fq2, Fr, G1Affine, G2Affine};
use ark_ec::AffineRepr;
use ark_ff::{BigInteger256, PrimeField};
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde_json::error::Category;
use serde_json::{Map, Value, json};
use zk_sudoku_puzzle::decode;

use crate::{FileError, FileErrorKind, Size, points};

type Result<T> = std::result::Result<T, FileError>;

/// A verifying key nests four deep.
const MAX_DEPTH: usize = 16;
/// As many as the modulus has.
const MAX_DIGITS: usize = 77;
const DUPLICATE: &str = "a member appears twice";
const TOO_DEEP: &str = "it nests more than 16 deep";

pub(super) const PROTOCOL: &str = "groth16";
pub(super) const CURVE: &str = "bn128";
/// The names that snarkjs takes for the curve, in any case and with any punctuation.
const CURVE_NAMES: [&str; 3] = [CURVE, "bn254", "altbn128"];

/// The members of an object that have not been taken yet.
pub(super) struct Members(Map<String, Value>);

impl Members {
    /// `what` is the kind of file, for messages.
    pub fn parse(text: &[u8], limit: usize, what: &str) -> Result<Members> {
        if text.len() > limit {
            return Err(too_large(limit, what));
        }
        let text = io::read_to_string(decode(text))?;
        if !text.trim_ascii_start().starts_with('{') {
            return Err(not_an_object(what));
        }
        let mut parser = serde_json::Deserializer::from_str(&text);
        let tree = Strict { depth: 0 }
            .deserialize(&mut parser)
            .and_then(|tree| parser.end().map(|()| tree));
        match tree.map_err(|error| describe(&error, what))? {
            Value::Object(members) => Ok(Members(members)),
            _ => Err(not_an_object(what)),
        }
    }

    /// The members of an object inside another.
    pub fn of(value: &Value) -> Result<Members> {
        let members = value.as_object().cloned().map(Members);
        members.ok_or_else(|| FileErrorKind::Malformed.error("it must be an object"))
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    pub fn take<T>(&mut self, name: &str, read: impl FnOnce(&Value) -> Result<T>) -> Result<T> {
        let missing =
            || FileErrorKind::Malformed.error(format_args!("the member \"{name}\" is missing"));
        self.take_optional(name, read)?.ok_or_else(missing)
    }

    pub fn take_optional<T>(
        &mut self,
        name: &str,
        read: impl FnOnce(&Value) -> Result<T>,
    ) -> Result<Option<T>> {
        self.0.remove(name).map(|value| read(&value).map_err(|error| error.at(name))).transpose()
    }

    /// Requires that `protocol` and `curve`, where present, are ours.
    pub fn take_scheme(&mut self) -> Result<()> {
        let require = |holds: bool, ours: &str| {
            let other = || FileErrorKind::OtherCircuit.error(format_args!("it must be \"{ours}\""));
            holds.then_some(()).ok_or_else(other)
        };
        self.take_optional("protocol", |name| require(name == PROTOCOL, PROTOCOL))?;
        self.take_optional("curve", |name| {
            let name =
                name.as_str().unwrap_or_default().replace(|c: char| !c.is_alphanumeric(), "");
            require(CURVE_NAMES.contains(&name.to_ascii_lowercase().as_str()), CURVE)
        })?;
        Ok(())
    }

    pub fn expect_no_more(self) -> Result<()> {
        let Some(name) = self.0.keys().next() else { return Ok(()) };
        let is_word =
            name.len() <= 24 && name.bytes().all(|b| b.is_ascii_alphabetic() || b == b'_');
        let name = if is_word { name } else { "..." };
        Err(FileErrorKind::Malformed
            .error(format_args!("the format has no member \"{name}\"; remove it")))
    }
}

pub(super) fn too_large(limit: usize, what: &str) -> FileError {
    FileErrorKind::TooLarge
        .error(format_args!("it is over {} KiB, so it is not a {what}", limit >> 10))
}

fn not_an_object(what: &str) -> FileError {
    FileErrorKind::Malformed.error(format_args!("it is not a {what}, which is a JSON object"))
}

fn describe(error: &serde_json::Error, what: &str) -> FileError {
    // serde_json's syntax errors give a position and quote nothing.
    let message = error.to_string().replace(" at line 1 column", " at column");
    match error.classify() {
        Category::Eof => {
            FileErrorKind::Truncated.error(format_args!("the {what} is cut short; copy it again"))
        }
        _ if message.starts_with(DUPLICATE) => FileErrorKind::Duplicate.error(message),
        _ if message.starts_with(TOO_DEEP) => FileErrorKind::TooLarge.error(message),
        _ => {
            FileErrorKind::Malformed.error(format_args!("the {what} is not valid JSON: {message}"))
        }
    }
}

#[derive(Clone, Copy)]
struct Strict {
    depth: usize,
}

impl Strict {
    fn inner<E: de::Error>(self) -> std::result::Result<Strict, E> {
        if self.depth < MAX_DEPTH {
            Ok(Strict { depth: self.depth + 1 })
        } else {
            Err(E::custom(TOO_DEEP))
        }
    }
}

impl<'de> DeserializeSeed<'de> for Strict {
    type Value = Value;

    fn deserialize<D: de::Deserializer<'de>>(
        self,
        input: D,
    ) -> std::result::Result<Value, D::Error> {
        input.deserialize_any(self)
    }
}

macro_rules! visit_scalars {
    ($($method:ident($kind:ty)),*) => {$(
        fn $method<E>(self, scalar: $kind) -> std::result::Result<Value, E> {
            Ok(scalar.into())
        }
    )*};
}

impl<'de> Visitor<'de> for Strict {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    visit_scalars!(
        visit_bool(bool),
        visit_i64(i64),
        visit_u64(u64),
        visit_f64(f64),
        visit_str(&str)
    );

    fn visit_unit<E>(self) -> std::result::Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut input: A) -> std::result::Result<Value, A::Error> {
        let inner = self.inner()?;
        std::iter::from_fn(|| input.next_element_seed(inner).transpose()).collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut input: A) -> std::result::Result<Value, A::Error> {
        let (inner, mut members) = (self.inner()?, Map::new());
        while let Some(name) = input.next_key()? {
            if members.insert(name, input.next_value_seed(inner)?).is_some() {
                return Err(de::Error::custom(DUPLICATE));
            }
        }
        Ok(members.into())
    }
}

pub(super) fn text(value: &Value) -> Result<String> {
    value
        .as_str()
        .map(String::from)
        .ok_or_else(|| FileErrorKind::Malformed.error("it must be a string"))
}

pub(super) fn count(value: &Value) -> Result<usize> {
    let count = value.as_u64().and_then(|count| count.try_into().ok());
    count.ok_or_else(|| FileErrorKind::Malformed.error("it must be a whole number"))
}

pub(super) fn size(value: &Value) -> Result<Size> {
    Size::new(count(value)?).map_err(|error| FileErrorKind::Malformed.error(error))
}

pub(super) fn list(value: &Value) -> Result<&[Value]> {
    value
        .as_array()
        .map(Vec::as_slice)
        .ok_or_else(|| FileErrorKind::Malformed.error("it must be a list"))
}

fn tuple<const N: usize>(value: &Value) -> Result<&[Value; N]> {
    let wrong_length = |_| FileErrorKind::Malformed.error(format_args!("it must be a list of {N}"));
    list(value)?.try_into().map_err(wrong_length)
}

/// A decimal string with no sign or leading zero, below the modulus.
fn element<F: PrimeField<BigInt = BigInteger256>>(value: &Value, what: &str) -> Result<F> {
    let is_plain = |digits: &&str| {
        (1..=MAX_DIGITS).contains(&digits.len())
            && digits.bytes().all(|digit| digit.is_ascii_digit())
            && (*digits == "0" || !digits.starts_with('0'))
    };
    let number =
        value.as_str().filter(is_plain).and_then(|digits| digits.parse::<BigInteger256>().ok());
    number.and_then(F::from_bigint).ok_or_else(|| {
        FileErrorKind::NotCanonical.error(format_args!(
            "{what} must be a decimal string below the modulus, with no leading zero"
        ))
    })
}

pub(super) fn public_inputs(value: &Value) -> Result<Vec<Fr>> {
    list(value)?.iter().map(|input| element(input, "a public input")).collect()
}

fn fq(value: &Value) -> Result<Fq> {
    element(value, "a coordinate")
}

fn fq2(value: &Value) -> Result<Fq2> {
    let [real, imaginary] = tuple(value)?;
    Ok(Fq2::new(fq(real)?, fq(imaginary)?))
}

/// `[x, y, 1]`, still to be checked against the curve.
fn affine<F: ark_ff::Field>(value: &Value, read: fn(&Value) -> Result<F>) -> Result<(F, F)> {
    let [x, y, z] = tuple(value)?;
    match (read(x)?, read(y)?, read(z)?) {
        (x, y, z) if z.is_one() => Ok((x, y)),
        (_, _, z) if z.is_zero() => Err(points::identity()),
        _ => Err(FileErrorKind::NotCanonical.error("a point's third coordinate must be 1")),
    }
}

pub(super) fn g1(value: &Value) -> Result<G1Affine> {
    affine(value, fq).map(|(x, y)| G1Affine::new_unchecked(x, y))
}

pub(super) fn g2(value: &Value) -> Result<G2Affine> {
    affine(value, fq2).map(|(x, y)| G2Affine::new_unchecked(x, y))
}

pub(super) fn from_fq2(element: &Fq2) -> Value {
    json!([element.c0.to_string(), element.c1.to_string()])
}

pub(super) fn from_g1(point: &G1Affine) -> Value {
    debug_assert!(!point.is_zero());
    json!([point.x.to_string(), point.y.to_string(), "1"])
}

pub(super) fn from_g2(point: &G2Affine) -> Value {
    json!([from_fq2(&point.x), from_fq2(&point.y), ["1", "0"]])
}

/// An object with its members in this order, each followed by `gap` and all but the last by a comma.
pub(super) fn object(members: &[(&str, Value)], indent: &str, gap: &str) -> String {
    let members: Vec<String> =
        members.iter().map(|(name, value)| format!("{indent}\"{name}\":{value}")).collect();
    format!("{{{gap}{}{gap}}}", members.join(&format!(",{gap}")))
}
