//! The checks on points that ark-groth16 leaves to its caller.

use ark_bn254::{Fq, G1Affine, G2Affine, g1, g2};
use ark_ec::AffineRepr;
use ark_ec::short_weierstrass::{Affine, SWCurveConfig};

use crate::{FileError, FileErrorKind as Kind, tuned};

/// G1 or G2.
pub(crate) trait Group: SWCurveConfig {
    /// Whether a point of the curve is in the subgroup of prime order.
    fn contains(point: &Affine<Self>) -> bool;

    /// The coordinates as the EVM orders them: x before y, imaginary part first.
    fn evm_words(point: &Affine<Self>) -> Vec<Fq>;
}

impl Group for g1::Config {
    fn contains(point: &G1Affine) -> bool {
        point.is_in_correct_subgroup_assuming_on_curve()
    }

    fn evm_words(point: &G1Affine) -> Vec<Fq> {
        vec![point.x, point.y]
    }
}

impl Group for g2::Config {
    fn contains(point: &G2Affine) -> bool {
        tuned::is_in_g2(point)
    }

    fn evm_words(point: &G2Affine) -> Vec<Fq> {
        vec![point.x.c1, point.x.c0, point.y.c1, point.y.c0]
    }
}

/// On the curve, or the identity.
pub(crate) fn check_on_curve<G: Group>(point: &Affine<G>) -> Result<(), FileError> {
    if point.is_on_curve() {
        return Ok(());
    }
    Err(Kind::OffCurve.error("the point is not on the curve; the file is damaged"))
}

/// On the curve, in the subgroup, and not the identity.
pub(crate) fn check<G: Group>(name: &str, point: &Affine<G>) -> Result<(), FileError> {
    if point.is_zero() {
        return Err(identity().at(name));
    }
    check_on_curve(point).map_err(|error| error.at(name))?;
    if !G::contains(point) {
        let message = "the point is outside the subgroup; no honest tool writes that";
        return Err(Kind::OutsideSubgroup.error(message).at(name));
    }
    Ok(())
}

pub(crate) fn identity() -> FileError {
    Kind::Identity.error("the point is the identity; no honest tool writes that")
}

pub(crate) fn check_proof(proof: &ark_groth16::Proof<ark_bn254::Bn254>) -> Result<(), FileError> {
    check("pi_a", &proof.a)?;
    check("pi_b", &proof.b)?;
    check("pi_c", &proof.c)
}
