//! Streams written bit by bit, and what reading them gives.

use super::*;

#[derive(Default)]
struct Writer(Vec<bool>);

const SELECTOR_WIDTH: u32 = 4;

impl Writer {
    fn fixed(&mut self, value: u64, width: u32) -> &mut Self {
        self.0.extend((0..width).map(|bit| value >> bit & 1 == 1));
        self
    }

    fn variable(&mut self, mut value: u64, width: u32) -> &mut Self {
        let more = 1 << (width - 1);
        while value >= more {
            self.fixed((value % more) | more, width);
            value /= more;
        }
        self.fixed(value, width)
    }

    fn align(&mut self) -> &mut Self {
        self.0.resize(self.0.len().next_multiple_of(32), false);
        self
    }

    fn select(&mut self, selector: u64) -> &mut Self {
        self.fixed(selector, SELECTOR_WIDTH)
    }

    fn unabbreviated(&mut self, code: u64, operands: &[u64]) -> &mut Self {
        self.select(UNABBREVIATED).variable(code, 6).variable(operands.len() as u64, 6);
        operands.iter().fold(self, |writer, &operand| writer.variable(operand, 6))
    }

    /// Starts an abbreviation with a literal code and `count` more operands.
    fn define(&mut self, code: u64, count: u64) -> &mut Self {
        self.select(DEFINE_ABBREVIATION).variable(count + 1, 5).literal(code)
    }

    fn literal(&mut self, value: u64) -> &mut Self {
        self.fixed(1, 1).variable(value, 8)
    }

    fn encoding(&mut self, encoding: u64) -> &mut Self {
        self.fixed(0, 1).fixed(encoding, 3)
    }

    fn bytes(&self) -> Vec<u8> {
        let byte =
            |bits: &[bool]| bits.iter().rev().fold(0, |byte, &bit| byte << 1 | u8::from(bit));
        self.0.chunks(8).map(byte).collect()
    }

    /// An outermost block with these contents.
    fn block(&mut self, id: u64) -> Vec<u8> {
        let contents = self.select(END_BLOCK).align().bytes();
        let mut header = Self::default();
        header.fixed(ENTER_BLOCK, 2).variable(id, 8).variable(SELECTOR_WIDTH.into(), 4).align();
        [header.fixed(contents.len() as u64 / 4, 32).bytes(), contents].concat()
    }
}

const FIXED: u64 = 1;
const VARIABLE: u64 = 2;
const ARRAY: u64 = 3;
const CHAR6: u64 = 4;
const BLOB: u64 = 5;

/// The code and then the operands of each record, with a blob's bytes as further operands.
fn records(blocks: &[u8]) -> Result<Vec<Vec<u64>>> {
    let bytes = [b"BC\xc0\xde", blocks].concat();
    let (mut container, mut record, mut all) = (Container::new(&bytes), Record::default(), vec![]);
    for span in container.blocks() {
        let span = span?;
        if span.id == 0 {
            container.read_shared(span, &mut record)?;
            continue;
        }
        let mut stream = container.open(span);
        while let Some(code) = stream.next_record(&mut record)? {
            let blob = stream.blob(&record).iter().map(|&byte| byte.into());
            let operands = record.operands().0.iter().copied();
            all.push([code.into()].into_iter().chain(operands).chain(blob).collect());
        }
    }
    Ok(all)
}

fn fault(writer: &mut Writer) -> String {
    records(&writer.block(8)).unwrap_err().message
}

#[test]
fn numbers_of_every_length_read_at_every_offset() {
    let numbers: Vec<u64> = (0..64).flat_map(|bits| [1 << bits, 3, u64::MAX >> bits]).collect();
    for offset in 0..8 {
        for width in [2, 6, 8, 32] {
            let mut writer = Writer::default();
            numbers
                .iter()
                .fold(writer.fixed(0, offset), |writer, &number| writer.variable(number, width));
            let bytes = writer.bytes();
            let mut cursor = Cursor::new(&bytes, offset as usize);
            let mut read =
                || if width == 6 { cursor.operand() } else { cursor.variable(width as u8) };
            assert!(numbers.iter().all(|&number| read() == number));
            assert_eq!(cursor.position(), writer.0.len());
        }
    }
}

#[test]
fn there_are_only_zeros_past_the_end() {
    let mut cursor = Cursor::new(&[0xff], 4);
    assert_eq!([cursor.fixed(32), cursor.fixed(32), cursor.variable(6)], [0xf, 0, 0]);
}

#[test]
fn each_encoding_of_an_abbreviation_decodes() {
    let mut writer = Writer::default();
    writer.define(7, 7).literal(1 << 40).encoding(FIXED).variable(0, 5);
    writer.encoding(FIXED).variable(32, 5).encoding(VARIABLE).variable(3, 5).encoding(CHAR6);
    writer.encoding(ARRAY).encoding(CHAR6);
    writer.define(9, 1).encoding(BLOB);
    writer.select(4).fixed(0xdead_beef, 32).variable(1000, 3).fixed(26, 6);
    writer.variable(2, 6).fixed(0, 6).fixed(63, 6);
    writer.unabbreviated(100, &[5, 1 << 50]);
    writer.select(5).variable(3, 6).align().fixed(0x03_0201, 24).align();
    let expected = [
        vec![7, 1 << 40, 0, 0xdead_beef, 1000, 'A'.into(), 'a'.into(), '_'.into()],
        vec![100, 5, 1 << 50],
        vec![9, 1, 2, 3],
    ];
    assert_eq!(records(&writer.block(8)).unwrap(), expected);
}

#[test]
fn shared_abbreviations_come_before_those_of_the_block() {
    let mut info = Writer::default();
    info.unabbreviated(1, &[9]).define(1, 0).unabbreviated(1, &[8]).define(2, 0);
    let block = Writer::default().define(3, 0).select(5).select(4).block(8);
    assert_eq!(records(&[info.block(0), block].concat()).unwrap(), [[3], [2]]);
}

#[test]
fn a_length_that_the_block_cannot_back_is_refused() {
    let mut writer = Writer::default();
    writer.select(UNABBREVIATED).variable(1, 6).variable(1 << 40, 6);
    assert_eq!(fault(&mut writer), "malformed bitcode: a record is longer than its block");

    let mut writer = Writer::default();
    writer.define(1, 1).encoding(BLOB).select(4).variable(20, 6).align();
    assert_eq!(fault(&mut writer), "malformed bitcode: a record is longer than its block");
}

#[test]
fn an_array_of_elements_without_width_is_refused() {
    let mut writer = Writer::default();
    writer.define(1, 2).encoding(ARRAY).encoding(FIXED).variable(0, 5);
    assert_eq!(fault(&mut writer), "malformed bitcode: an abbreviation is not well formed");
}

#[test]
fn a_block_must_end_where_its_length_says() {
    let mut writer = Writer::default();
    writer.select(END_BLOCK).align();
    assert_eq!(fault(&mut writer), "malformed bitcode: a block does not end where it says");

    let block = Writer::default().block(8);
    let error = records(&block[..block.len() - 1]).unwrap_err();
    assert_eq!(error.message, "malformed bitcode: a block is cut short");
}

#[test]
fn a_number_of_more_than_64_bits_is_refused() {
    let mut writer = Writer::default();
    writer.select(UNABBREVIATED).variable(1, 6).variable(1, 6);
    (0..12).fold(&mut writer, |writer, _| writer.fixed(1 << 5, 6)).fixed(1 << 4, 6);
    assert_eq!(fault(&mut writer), "malformed bitcode: a block does not end where it says");
}
