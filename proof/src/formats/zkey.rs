//! Reading snarkjs's `.zkey`, which may be hostile.
//!
//! Its numbers are in Montgomery form with the factor 2^256, as arkworks' are inside.

use ark_bn254::{Bn254, Fq, Fr, G1Affine};
use ark_ec::short_weierstrass::Affine;
use ark_ff::{AdditiveGroup, Field, Fp256, MontBackend, MontConfig, PrimeField};
use zk_sudoku_circuit::Assignment;

use super::container::{self, Cursor, NUMBER_BYTES};
use crate::points::{self, Group};
use crate::{
    FileError, FileErrorKind as Kind, ProvingKey, Size, Statement, VerifyingKey, qap, random,
    threads,
};

pub(super) const MAGIC: &[u8; 4] = b"zkey";
pub(super) const VERSION: usize = 1;
pub(super) const GROTH16: usize = 1;
pub(super) const SECTION_COUNT: usize = 10;

type Result<T> = std::result::Result<T, FileError>;

impl ProvingKey {
    /// Reads a snarkjs `.zkey`, and checks that it is for this circuit and well formed.
    pub fn from_zkey(bytes: &[u8]) -> Result<ProvingKey> {
        read(bytes, *random::scalar().map_err(|error| Kind::Io.error(error))?)
    }
}

/// `challenge` is the point at which the key's matrices are compared with ours.
pub(crate) fn read(bytes: &[u8], challenge: Fr) -> Result<ProvingKey> {
    let sections = sections(bytes)?;
    let header = Header::read(&sections)?;
    let (wires, instance) = (header.wires, header.vk.gamma_abc_g1.len());
    let [.., coefficients, a, b_g1, b_g2, l, h, _contributions] = sections;

    let queries = || -> Result<ark_groth16::ProvingKey<Bn254>> {
        points::check("beta in G1", &header.beta_g1)?;
        // The identity here would switch the blinding off.
        points::check("delta in G1", &header.delta_g1)?;
        Ok(ark_groth16::ProvingKey {
            vk: header.vk.clone(),
            beta_g1: header.beta_g1,
            delta_g1: header.delta_g1,
            a_query: point_list("the A query", a, wires)?,
            b_g1_query: point_list("the B query in G1", b_g1, wires)?,
            b_g2_query: point_list("the B query in G2", b_g2, wires)?,
            l_query: point_list("the L query", l, wires.saturating_sub(instance))?,
            h_query: point_list("the H query", h, header.domain_size)?,
        })
    };
    let ((size, queries), verifying_key) = threads::join(
        || threads::join(|| identify(&header, coefficients, challenge), queries),
        || VerifyingKey::checked(header.vk.clone(), None),
    );
    let (verifying_key, size) = (verifying_key?, size?);
    Ok(ProvingKey::new(size, queries?, verifying_key))
}

/// For a key that is already known to be for this size.
#[cfg(feature = "builtin-keys")]
pub(crate) fn read_verifying_part(bytes: &[u8], size: Size) -> Result<VerifyingKey> {
    VerifyingKey::checked(Header::read(&sections(bytes)?)?.vk, Some(size))
}

fn sections(bytes: &[u8]) -> Result<[Cursor<'_>; SECTION_COUNT]> {
    let mut file = Cursor(bytes.strip_prefix(MAGIC).ok_or_else(|| {
        Kind::Malformed.error("it is not a proving key; that is a .zkey file, such as proving.zkey")
    })?);
    match file.u32()? {
        VERSION => container::sections(file),
        version => Err(Kind::UnknownVersion.error(format_args!(
            "it is a zkey of version {version}, and this release reads only {VERSION}"
        ))),
    }
}

struct Header {
    wires: usize,
    domain_size: usize,
    beta_g1: G1Affine,
    delta_g1: G1Affine,
    vk: ark_groth16::VerifyingKey<Bn254>,
}

impl Header {
    fn read(sections: &[Cursor<'_>; SECTION_COUNT]) -> Result<Header> {
        let [protocol, mut header, ic, ..] = *sections;
        if protocol.0 != (GROTH16 as u32).to_le_bytes() {
            return Err(Kind::OtherCircuit.error("the key is not for Groth16"));
        }
        for modulus in [Fq::MODULUS, Fr::MODULUS] {
            if header.u32()? != NUMBER_BYTES || header.number()? != modulus {
                return Err(Kind::OtherCircuit.error("the key is not for the curve BN254 (bn128)"));
            }
        }
        let (wires, inputs, domain_size) = (header.u32()?, header.u32()?, header.u32()?);
        let named = |name: &'static str| move |error: FileError| error.at(name);
        let alpha_g1 = point(&mut header).map_err(named("alpha"))?;
        let beta_g1 = point(&mut header).map_err(named("beta in G1"))?;
        let beta_g2 = point(&mut header).map_err(named("beta"))?;
        let gamma_g2 = point(&mut header).map_err(named("gamma"))?;
        let delta_g1 = point(&mut header).map_err(named("delta in G1"))?;
        let delta_g2 = point(&mut header).map_err(named("delta"))?;
        header.expect_end().map_err(named("the header"))?;
        let gamma_abc_g1 = point_list("IC", ic, inputs.saturating_add(1))?;
        let vk = ark_groth16::VerifyingKey { alpha_g1, beta_g2, gamma_g2, delta_g2, gamma_abc_g1 };
        Ok(Header { wires, domain_size, beta_g1, delta_g1, vk })
    }
}

fn montgomery<C: MontConfig<4>>(cursor: &mut Cursor<'_>) -> Result<Fp256<MontBackend<C, 4>>> {
    match cursor.number()? {
        number if number < C::MODULUS => Ok(Fp256::new_unchecked(number)),
        _ => {
            Err(Kind::NotCanonical.error("a number is not below its modulus; the file is damaged"))
        }
    }
}

/// A point of the curve, or the identity, which is all zeros here as in arkworks.
fn point<G: Group<BaseField: Field<BasePrimeField = Fq>>>(
    cursor: &mut Cursor<'_>,
) -> Result<Affine<G>> {
    let mut coordinate = || -> Result<G::BaseField> {
        let mut parts = [Fq::ZERO; 2];
        let parts = &mut parts[..G::BaseField::extension_degree() as usize];
        for part in parts.iter_mut() {
            *part = montgomery(cursor)?;
        }
        Ok(Field::from_base_prime_field_elems(parts.iter().copied()).expect("one part a degree"))
    };
    let point = Affine::new_unchecked(coordinate()?, coordinate()?);
    points::check_on_curve(&point)?;
    Ok(point)
}

fn point_list<G: Group<BaseField: Field<BasePrimeField = Fq>>>(
    name: &str,
    mut section: Cursor<'_>,
    count: usize,
) -> Result<Vec<Affine<G>>> {
    let width = 2 * NUMBER_BYTES * G::BaseField::extension_degree() as usize;
    section.expect_items(count, width).map_err(|error| error.at(name))?;
    let mut points = Vec::with_capacity(count);
    for index in 0..count {
        points
            .push(point(&mut section).map_err(|error| error.at(format!("{name}, point {index}")))?);
    }
    Ok(points)
}

/// The size whose A and B matrices the key holds.
///
/// Both sets of matrices are applied to the powers of `challenge`, which is far cheaper than
/// building ours. Rows that differ give different values for all but a few thousand challenges.
/// The key's matrices are used for nothing else.
fn identify(header: &Header, coefficients: Cursor<'_>, challenge: Fr) -> Result<Size> {
    let instance = header.vk.gamma_abc_g1.len();
    let other_circuit = |detail: &str| {
        Kind::OtherCircuit.error(format_args!(
            "the key is for another circuit ({detail}); make one with `zk-sudoku setup`, or start \
             a ceremony from `zk-sudoku export r1cs`"
        ))
    };
    // No size has this many wires, and the header's count must not decide how much is allocated.
    let most_wires = 16 * Size::ALL.iter().map(|size| size.cell_count()).max().unwrap_or(0);
    let powers = std::iter::successors(Some(Fr::ONE), |power| Some(*power * challenge));
    let wires: Vec<Fr> = powers.take(header.wires.min(most_wires)).collect();

    let (size, ours) = Size::ALL
        .iter()
        .filter(|&&size| Statement::public_input_count(size) + 1 == instance)
        .find_map(|&size| Some((size, Assignment::from_wires(size, &wires)?)))
        .ok_or_else(|| other_circuit(&format!("it has {} wires", header.wires)))?;
    let (a, b) = ours.factors();
    if header.domain_size != qap::domain_size(a.len(), instance) {
        return Err(other_circuit("its domain has another size"));
    }

    // Coefficients carry the Montgomery factor twice, so read once they are 2^256 times too large.
    let factor = Fr::from(2_u8).pow([256]);
    let mut differences: [Vec<Fr>; 2] = [
        a.iter().chain(&wires[..instance]).map(|value| factor * value).collect(),
        b.iter().map(|value| factor * value).collect(),
    ];
    let in_range = subtract_rows(coefficients, &wires, &mut differences)
        .map_err(|error| error.at("the coefficients"))?;
    if !in_range || differences.iter().flatten().any(|difference| *difference != Fr::ZERO) {
        return Err(other_circuit("its constraints differ"));
    }
    Ok(size)
}

/// Takes each term of the key's A and B from its row. False if one has no such row or wire.
fn subtract_rows(mut section: Cursor<'_>, wires: &[Fr], rows: &mut [Vec<Fr>; 2]) -> Result<bool> {
    let count = section.u32()?;
    section.expect_items(count, 12 + NUMBER_BYTES)?;
    for _ in 0..count {
        let (matrix, row, wire) = (section.u32()?, section.u32()?, section.u32()?);
        let coefficient: Fr = montgomery(&mut section)?;
        match (rows.get_mut(matrix).and_then(|rows| rows.get_mut(row)), wires.get(wire)) {
            (Some(row), Some(wire)) => *row -= coefficient * wire,
            _ => return Ok(false),
        }
    }
    Ok(true)
}
