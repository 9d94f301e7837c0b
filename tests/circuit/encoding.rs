//! No two statements share their public inputs.

use ark_bn254::Fr;
use ark_ff::PrimeField;
use num_bigint::BigUint;
use rand::Rng;
use zk_sudoku_circuit::{Context, ContextError, Puzzle, Statement};

use crate::equations::SHAPES;
use crate::samples::rng;

fn two_to(power: u32) -> BigUint {
    BigUint::from(2_u8).pow(power)
}

#[test]
fn packed_cells_stay_below_the_fields_order_and_the_size_tag() {
    assert!(two_to(253) < Fr::MODULUS.into());
    for shape in &SHAPES {
        let capacity = |cells: usize| BigUint::from(shape.side + 1).pow(cells as u32);
        assert!(capacity(shape.cells_per_input) <= two_to(253));
        assert!(capacity(shape.cells_per_input + 1) > two_to(253));
        let in_last = shape.side * shape.side - (shape.packed_inputs() - 1) * shape.cells_per_input;
        assert!(capacity(in_last) <= two_to(224));
    }
}

/// Needs nothing but the inputs, so the packing is injective within and across sizes.
fn unpack(inputs: &[Fr]) -> Vec<u8> {
    let mut packed: Vec<BigUint> =
        inputs[..inputs.len() - 1].iter().map(|&input| input.into()).collect();
    let last = packed.last_mut().unwrap();
    let side: usize = (&*last >> 224_u8).try_into().unwrap();
    *last %= two_to(224);
    let per_input = SHAPES.iter().find(|shape| shape.side == side).unwrap().cells_per_input;
    let digit = |index: usize| {
        let number = &mut packed[index / per_input];
        let digit = &*number % (side + 1);
        *number /= side + 1;
        u8::try_from(digit).unwrap()
    };
    (0..side * side).map(digit).collect()
}

#[test]
fn the_inputs_alone_give_back_size_and_puzzle() {
    let mut rng = rng(3);
    for shape in &SHAPES {
        let (count, top) = (shape.side * shape.side, shape.side as u8);
        let random = (0..30).map(|_| (0..count).map(|_| rng.gen_range(0..=top)).collect());
        for cells in random.chain([vec![0; count], vec![top; count]]) {
            let statement = Statement::new(Puzzle::new(cells.clone()).unwrap(), Context::default());
            assert_eq!(unpack(&statement.public_inputs()), cells);
        }
    }
}

fn context(text: &str) -> Context {
    text.parse().unwrap()
}

const ADDRESS: &str = "0x00a329C0648769a73afac7f9381e08fb43dbea72";

#[test]
fn an_address_is_its_own_number_in_any_letter_case() {
    let number = BigUint::parse_bytes(&ADDRESS.as_bytes()[2..], 16).unwrap();
    for spelling in [ADDRESS.into(), ADDRESS.to_lowercase(), ADDRESS.to_uppercase()] {
        assert_eq!(context(&spelling).value(), number.clone().into());
    }
}

#[test]
fn a_near_miss_of_an_address_is_refused() {
    let near_misses = [
        ADDRESS[..41].to_string(),
        format!("{ADDRESS}0"),
        format!(" {ADDRESS}"),
        format!("{ADDRESS}\n"),
        format!("{ADDRESS}\u{200b}"),
        format!("\"{ADDRESS}\""),
        ADDRESS.replace("a3", "a 3"),
        ADDRESS.replace("00a", "0Oa"),
        ADDRESS.replace("0x", "Ox"),
        ADDRESS[2..].to_string(),
    ];
    for text in near_misses {
        assert_eq!(text.parse::<Context>(), Err(ContextError::NearlyAnAddress), "{text:?}");
    }
}

#[test]
fn other_text_is_hashed_above_every_address() {
    let hash = format!("0x{}", "ab".repeat(32));
    for text in ["", "alice", "0xalice", &hash, &format!("prize for {ADDRESS}")] {
        assert!(BigUint::from(context(text).value()) > two_to(160));
    }
    assert_eq!(context(""), Context::default());
    assert_ne!(context("alice"), context("alice "));
    // printf 'zk-sudoku context v1\0alice' | sha256sum, with the first byte set to 1.
    let expected = BigUint::parse_bytes(
        b"01484fa6766bbd1d5cef73afaf74bbe97d966560d9a395d09942a6978e263f1a",
        16,
    );
    assert_eq!(Some(context("alice").value().into()), expected);
}

#[test]
fn text_is_normalised_and_limited() {
    assert_eq!(context("Zoe\u{308}"), context("Zo\u{eb}"));
    assert_eq!(context("Zoe\u{308}").as_str(), "Zo\u{eb}");
    assert_eq!(context(&"x".repeat(1024)).as_str().len(), Context::MAX_BYTES);
    // The second is short enough only before it is normalised.
    for text in ["x".repeat(1025), "\u{958}".repeat(300)] {
        assert_eq!(text.parse::<Context>(), Err(ContextError::TooLong));
    }
}
