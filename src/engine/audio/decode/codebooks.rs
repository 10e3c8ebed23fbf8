//! Measures a setup header's codebooks before lewton builds them.
//!
//! A few bytes can ask lewton for terabytes, and a failed allocation, unlike a panic, cannot be caught.
//! The layout is that of section 3.2.1 of the Vorbis I specification.

const PACKET_SIGNATURE_BYTES: usize = 7;
/// The most values in all of a stream's codebooks. Encoders use less than a tenth of it.
const MAX_VALUES: u64 = 1 << 21;

pub fn are_bounded(setup_header: &[u8]) -> bool {
    walk(&mut BitReader { bytes: setup_header, position: PACKET_SIGNATURE_BYTES * 8 }).is_some()
}

fn walk(bits: &mut BitReader) -> Option<()> {
    let mut values_left = MAX_VALUES;
    for _ in 0..=bits.read(8)? {
        let _sync_pattern = bits.read(24)?;
        let (dimensions, entries) = (bits.read(16)?, bits.read(24)?);
        values_left = values_left.checked_sub(entries * dimensions.max(1))?;
        skip_codeword_lengths(bits, entries)?;
        skip_lookup_table(bits, entries, dimensions)?;
    }
    Some(())
}

fn skip_codeword_lengths(bits: &mut BitReader, entries: u64) -> Option<()> {
    let is_ordered = bits.read(1)? == 1;
    if is_ordered {
        let _first_length = bits.read(5)?;
        let mut entries_left = entries;
        while entries_left > 0 {
            entries_left = entries_left.checked_sub(bits.read(entries_left.ilog2() + 1)?)?;
        }
    } else {
        let is_sparse = bits.read(1)? == 1;
        for _ in 0..entries {
            if !is_sparse || bits.read(1)? == 1 {
                let _length = bits.read(5)?;
            }
        }
    }
    Some(())
}

fn skip_lookup_table(bits: &mut BitReader, entries: u64, dimensions: u64) -> Option<()> {
    let values = match bits.read(4)? {
        0 => return Some(()),
        _ if dimensions == 0 => return None,
        1 => whole_root(entries, dimensions as u32),
        2 => entries * dimensions,
        _ => return None,
    };
    let _minimum_and_delta = bits.read(64)?;
    let bits_per_value = bits.read(4)? + 1;
    let _is_sequence = bits.read(1)?;
    bits.position += (values * bits_per_value) as usize;
    Some(())
}

/// The largest whole number whose `degree`th power does not pass `value`.
fn whole_root(value: u64, degree: u32) -> u64 {
    (1..=value).take_while(|root| root.checked_pow(degree).is_some_and(|power| power <= value)).last().unwrap_or(0)
}

/// A reader of Vorbis's fields, which are packed from the lowest bit up.
struct BitReader<'a> {
    bytes: &'a [u8],
    position: usize,
}

impl BitReader<'_> {
    fn read(&mut self, count: u32) -> Option<u64> {
        let mut value = 0;
        for place in 0..count {
            let bit = self.bytes.get(self.position / 8)? >> (self.position % 8) & 1;
            value |= u64::from(bit) << place;
            self.position += 1;
        }
        Some(value)
    }
}
