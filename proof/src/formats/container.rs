//! The container of iden3's binary files: a magic word, a version, and numbered sections.
//! Integers are little-endian.

use ark_ff::{BigInt, BigInteger256};

use crate::{FileError, FileErrorKind};

pub(super) const NUMBER_BYTES: usize = 32;

pub(super) struct Writer(Vec<u8>);

impl Writer {
    /// With `capacity` enough, the bytes are never moved and leave no copy behind.
    pub fn new(magic: &[u8; 4], version: usize, sections: usize, capacity: usize) -> Writer {
        let mut writer = Writer(Vec::with_capacity(capacity));
        writer.bytes(magic);
        writer.u32(version);
        writer.u32(sections);
        writer
    }

    pub fn section(&mut self, id: usize, write_body: impl FnOnce(&mut Writer)) {
        self.u32(id);
        self.u64(0);
        let start = self.0.len();
        write_body(self);
        let length = (self.0.len() - start) as u64;
        self.0[start - 8..start].copy_from_slice(&length.to_le_bytes());
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    pub fn u32(&mut self, number: usize) {
        self.bytes(&u32::try_from(number).expect("our circuits are small").to_le_bytes());
    }

    pub fn u64(&mut self, number: usize) {
        self.bytes(&(number as u64).to_le_bytes());
    }

    pub fn number(&mut self, number: BigInteger256) {
        for limb in number.0 {
            self.bytes(&limb.to_le_bytes());
        }
    }

    /// A field, as its width in bytes and its order.
    pub fn field(&mut self, modulus: BigInteger256) {
        self.u32(NUMBER_BYTES);
        self.number(modulus);
    }

    pub fn finish(self) -> Vec<u8> {
        self.0
    }
}

/// Bytes still to be read. It allocates nothing, whatever lengths a file claims.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a>(pub &'a [u8]);

impl<'a> Cursor<'a> {
    pub fn take(&mut self, count: usize) -> Result<&'a [u8], FileError> {
        self.0.split_off(..count).ok_or_else(truncated)
    }

    fn array<const N: usize>(&mut self) -> Result<[u8; N], FileError> {
        let (array, rest) = self.0.split_first_chunk().ok_or_else(truncated)?;
        self.0 = rest;
        Ok(*array)
    }

    pub fn u32(&mut self) -> Result<usize, FileError> {
        Ok(u32::from_le_bytes(self.array()?) as usize)
    }

    pub fn u64(&mut self) -> Result<u64, FileError> {
        Ok(u64::from_le_bytes(self.array()?))
    }

    pub fn number(&mut self) -> Result<BigInteger256, FileError> {
        Ok(BigInt([self.u64()?, self.u64()?, self.u64()?, self.u64()?]))
    }

    /// Requires the rest to be exactly `count` items of `width` bytes.
    pub fn expect_items(&self, count: usize, width: usize) -> Result<(), FileError> {
        if count.checked_mul(width) == Some(self.0.len()) {
            return Ok(());
        }
        Err(FileErrorKind::Malformed
            .error("its length disagrees with its count; the file is damaged"))
    }

    pub fn expect_end(&self) -> Result<(), FileError> {
        if self.0.is_empty() {
            return Ok(());
        }
        Err(FileErrorKind::Malformed.error("there are bytes after the end; the file is damaged"))
    }
}

fn truncated() -> FileError {
    FileErrorKind::Truncated
        .error("it ends early; the file is cut short, so copy or download it again")
}

/// Sections 1 to `N`, which may come in any order. `file` starts after the version.
pub(super) fn sections<const N: usize>(mut file: Cursor<'_>) -> Result<[Cursor<'_>; N], FileError> {
    let count = file.u32()?;
    if count != N {
        return Err(FileErrorKind::Malformed.error(format_args!(
            "it claims {count} sections, not {N}; it is damaged or not a Groth16 key"
        )));
    }
    let mut sections = [None; N];
    for _ in 0..N {
        let id = file.u32()?;
        let place = format_args!("section {id}");
        let length = usize::try_from(file.u64()?).unwrap_or(usize::MAX);
        let body = Cursor(file.take(length).map_err(|error| error.at(place))?);
        match sections.get_mut(id.wrapping_sub(1)) {
            Some(slot @ None) => *slot = Some(body),
            Some(_) => return Err(FileErrorKind::Duplicate.error("it appears twice").at(place)),
            None => {
                return Err(FileErrorKind::Malformed
                    .error("the format has no such section")
                    .at(place));
            }
        }
    }
    file.expect_end()?;
    Ok(sections.map(|section| section.expect("N different sections fill N places")))
}
