//! The proof file: a snarkjs `proof.json` that also says what it proves.

use ark_bn254::Bn254;
use serde_json::Value;

use super::json::{self, Members};
use crate::{
    BareProof, Context, FileError, FileErrorKind as Kind, Fingerprint, Proof, ProofFile, Puzzle,
    Statement, points,
};

const FORMAT: usize = 1;
/// The longest proof, at size 25 with a context of control characters, has 8 KiB.
pub(super) const MAX_BYTES: usize = 64 << 10;

impl ProofFile {
    /// Reads one JSON object and checks its points.
    pub fn from_json(text: impl AsRef<[u8]>) -> Result<ProofFile, FileError> {
        let mut members = Members::parse(text.as_ref(), MAX_BYTES, "proof")?;
        if members.has("vk_alpha_1") {
            return Err(Kind::Malformed.error("it is a verifying key, not a proof"));
        }
        let claims =
            ["format", "size", "puzzle", "context", "key"].iter().any(|name| members.has(name));
        let claim = claims.then(|| take_claim(&mut members)).transpose()?;
        members.take_scheme()?;
        let points = take_points(&mut members)?;
        // A member that nothing checks, such as public inputs, could mislead a reader.
        members.expect_no_more()?;
        points::check_proof(&points)?;
        Ok(match claim {
            Some((statement, key)) => ProofFile::Whole(Proof { statement, key, points }),
            None => ProofFile::Bare(BareProof(points)),
        })
    }
}

fn take_claim(members: &mut Members) -> Result<(Statement, Fingerprint), FileError> {
    members.take("format", |version| match json::count(version)? {
        FORMAT => Ok(()),
        _ => Err(Kind::UnknownVersion
            .error(format_args!("this release reads only version {FORMAT}; upgrade zk-sudoku"))),
    })?;
    let size = members.take("size", json::size)?;
    let puzzle = members.take("puzzle", |line| {
        match json::text(line)?.parse::<Puzzle>().map_err(|error| Kind::Malformed.error(error))? {
            puzzle if puzzle.size() == size => Ok(puzzle),
            puzzle => Err(Kind::Malformed
                .error(format_args!("it is {} but the size says {size}", puzzle.size()))),
        }
    })?;
    let context = members.take("context", |text| {
        json::text(text)?.parse::<Context>().map_err(|error| match error {
            zk_sudoku_circuit::ContextError::TooLong => Kind::TooLarge.error(error),
            _ => Kind::Malformed.error(error),
        })
    })?;
    let key = members.take("key", |text| {
        Fingerprint::from_hex(&json::text(text)?)
            .ok_or_else(|| Kind::Malformed.error("it must be 64 lower-case hex digits"))
    })?;
    Ok((Statement::new(puzzle, context), key))
}

fn take_points(members: &mut Members) -> Result<ark_groth16::Proof<Bn254>, FileError> {
    Ok(ark_groth16::Proof {
        a: members.take("pi_a", json::g1)?,
        b: members.take("pi_b", json::g2)?,
        c: members.take("pi_c", json::g1)?,
    })
}

impl Proof {
    /// Reads one proof and checks its points. For a bare `proof.json`, see [`ProofFile`].
    pub fn from_json(text: impl AsRef<[u8]>) -> Result<Proof, FileError> {
        match ProofFile::from_json(text)? {
            ProofFile::Whole(proof) => Ok(proof),
            ProofFile::Bare(_) => {
                Err(Kind::Malformed
                    .error("it is a bare proof.json, which names no puzzle or context"))
            }
        }
    }

    /// The proof as one line of JSON, with no line end.
    pub fn to_json(&self) -> String {
        let members = [
            ("format", FORMAT.into()),
            ("size", self.statement.size().side().into()),
            ("puzzle", self.statement.puzzle().to_line().into()),
            ("context", self.statement.context().as_str().into()),
            ("key", self.key.to_string().into()),
            ("protocol", json::PROTOCOL.into()),
            ("curve", json::CURVE.into()),
            ("pi_a", json::from_g1(&self.points.a)),
            ("pi_b", json::from_g2(&self.points.b)),
            ("pi_c", json::from_g1(&self.points.c)),
        ];
        crate::escape_json(&json::object(&members, "", "")).into_owned()
    }

    /// The public inputs as snarkjs's `public.json`.
    pub fn to_public_json(&self) -> String {
        Value::from_iter(self.statement.public_inputs().iter().map(ToString::to_string)).to_string()
    }
}
