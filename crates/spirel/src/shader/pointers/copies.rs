//! `memcpy`, `memmove` and `memset`: member by member if they are short, and otherwise in a loop.
//!
//! Bytes that are padding in the target, and in the source if there is one, are left as they are.

use spirel_ir::BinaryOp::*;
use spirel_ir::*;

use super::dispatch::{Alignment, Place};
use super::locate::Found;
use super::offset::Offset;
use super::rewrite::Pass;
use crate::fault::{Fault, Result};
use crate::shader::bytes::{integer_within, is_number, repeat_byte, store_size};

/// The most bytes that are written without a loop.
const MAX_UNROLLED: u64 = 512;
const WORD: u64 = 4;

#[derive(Clone, Copy)]
enum Supply<'p> {
    Memory(&'p Place),
    Byte(Value),
}

#[derive(Clone, Copy)]
struct Transfer<'p> {
    target: &'p Place,
    supply: Supply<'p>,
    access: Access,
    may_overlap: bool,
}

/// What one side of a transfer would have moved next.
#[derive(Clone, Copy)]
enum Piece {
    Typed(Type),
    Padding,
    Any,
}

impl Pass<'_, '_> {
    /// `args` are the target, the source or byte, the length and whether it is volatile.
    pub fn transfer(
        &mut self,
        intrinsic: Intrinsic,
        attributes: AttrList,
        args: &[Value],
    ) -> Result<()> {
        let module = self.module;
        let align = |index| {
            let stated = module.attributes.of_param(attributes, index).int(AttrKind::Align);
            Alignment {
                stated: stated.filter(|bytes| bytes.is_power_of_two()).unwrap_or(1),
                needed: WORD,
            }
        };
        let access = Access { volatile: module.as_bits(args[3]) == Some(1), ..Access::default() };
        let mut length = Offset::default();
        length.add_index(&mut self.out, (args[2], CastOp::ZExt), 1);
        let is_fill = matches!(intrinsic, Intrinsic::MemSet | Intrinsic::MemSetInline);
        let source = if is_fill { None } else { Some(self.reference(args[1])?) };
        let byte = self.out.get(args[1]);
        let may_overlap = intrinsic == Intrinsic::MemMove;

        let target = self.reference(args[0])?;
        self.dispatch_access(&target, (Type::VOID, true), align(0), &mut |this, target| {
            let write = |this: &mut Self, supply: Supply| {
                this.write_bytes(Transfer { target, supply, access, may_overlap }, &length)
                    .map(|()| byte)
            };
            match &source {
                Some(source) => this.dispatch_access(
                    source,
                    (Type::VOID, false),
                    align(1),
                    &mut |this, source| write(this, Supply::Memory(source)),
                ),
                None => write(this, Supply::Byte(byte)),
            }
        })?;
        Ok(())
    }

    fn write_bytes(&mut self, transfer: Transfer, length: &Offset) -> Result<()> {
        let Some(size) = length.known().map(|size| size as u64) else {
            return self.write_in_loop(transfer, length);
        };
        let pieces = match self.common_aggregate(transfer, size)? {
            Some(whole) => vec![(0, whole)],
            None if size > MAX_UNROLLED => return self.write_in_loop(transfer, length),
            None => self.pieces(transfer, size)?,
        };
        // All is read before any is written, since the two sides may overlap.
        let read = |&(start, ty): &(u64, Type)| match transfer.supply {
            Supply::Memory(source) => self.load(&source.plus(start), ty, transfer.access),
            Supply::Byte(byte) => Ok(repeat_byte(&mut self.out, byte, ty)),
        };
        let values: Vec<Value> = pieces.iter().map(read).collect::<Result<_>>()?;
        pieces.into_iter().zip(values).try_for_each(|((start, ty), value)| {
            self.store(&transfer.target.plus(start), ty, value, transfer.access)
        })
    }

    /// The struct or array that is all of both sides, or all of what is cleared.
    fn common_aggregate(&mut self, transfer: Transfer, size: u64) -> Result<Option<Type>> {
        let module = self.module;
        let is_whole =
            |ty| module.types[ty].class == Class::Aggregate && store_size(module, ty) == size;
        let mut whole_at = |place: &Place| {
            let view = self.view(place.root)?;
            Ok::<_, Fault>(match self.locate(view, place, is_whole) {
                Found::Member(member) => Some(member.ty).filter(|&ty| is_whole(ty)),
                _ => None,
            })
        };
        let target = whole_at(transfer.target)?;
        Ok(match transfer.supply {
            Supply::Memory(source) => whole_at(source)?.filter(|&ty| Some(ty) == target),
            Supply::Byte(byte) => target.filter(|_| module.as_bits(byte) == Some(0)),
        })
    }

    /// What starts at `place` and has at most `room` bytes.
    fn natural_piece(&mut self, place: &Place, room: u64) -> Result<Piece> {
        let module = self.module;
        let view = self.view(place.root)?;
        let fits = |ty| is_number(module, ty) && store_size(module, ty) <= room;
        Ok(match self.locate(view, place, fits) {
            _ if view.word.is_some() || self.is_image(place.root) => Piece::Any,
            Found::Member(member)
                if fits(member.ty) && member.within.known() == Some(0) && member.ty != Type::I8 =>
            {
                Piece::Typed(member.ty)
            }
            Found::Padding => Piece::Padding,
            _ => Piece::Any,
        })
    }

    /// The offset and type of each load and store.
    fn pieces(&mut self, transfer: Transfer, size: u64) -> Result<Vec<(u64, Type)>> {
        let (mut pieces, mut done) = (Vec::new(), 0);
        while done < size {
            let target = transfer.target.plus(done);
            let wanted = self.natural_piece(&target, size - done)?;
            let given = match transfer.supply {
                Supply::Memory(source) => self.natural_piece(&source.plus(done), size - done)?,
                Supply::Byte(_) => wanted,
            };
            let ty = match (wanted, given) {
                (Piece::Padding, Piece::Padding) => {
                    done += 1;
                    continue;
                }
                (Piece::Typed(ty), _) | (_, Piece::Typed(ty)) => ty,
                _ => integer_within(
                    self.module,
                    (size - done).min(WORD).min(target.offset.alignment()),
                ),
            };
            pieces.push((done, ty));
            done += store_size(self.module, ty);
        }
        Ok(pieces)
    }

    fn write_in_loop(&mut self, transfer: Transfer, length: &Offset) -> Result<()> {
        let (module, target) = (self.module, transfer.target);
        let source = if let Supply::Memory(source) = transfer.supply { Some(source) } else { None };
        let places = source.into_iter().chain([target]);
        let most =
            places.fold(length.alignment(), |most, place| most.min(place.offset.alignment()));
        let ty = match self.natural_piece(target, most.min(2 * WORD))? {
            Piece::Typed(ty) => module.types[ty].scalar,
            _ => integer_within(module, most.min(WORD)),
        };
        let unit = module.size_of(ty) as i64;
        let count = length.in_units(&mut self.out, unit);
        let is_backwards = source
            .filter(|source| transfer.may_overlap && source.root == target.root)
            .map(|source| {
                let [to, from] =
                    [target, source].map(|place| place.offset.in_units(&mut self.out, 1));
                self.out.icmp(IntPredicate::Ugt, to, from)
            });

        let before = self.out.current_block();
        let [head, body, after] = [(); 3].map(|()| self.out.new_block());
        self.out.jump(head);
        self.out.enter(head);
        let step = self.out.phi(Type::I32);
        let is_left = self.out.icmp(IntPredicate::Ult, step.into(), count);
        self.out.branch(is_left, body, after);
        self.out.enter(body);
        let next = self.out.binary_with(Add, step.into(), 1);
        let index = is_backwards.map_or(step.into(), |is_backwards| {
            let mirrored = self.out.binary(Sub, count, next);
            self.out.select(is_backwards, mirrored, step.into())
        });
        let element = |this: &mut Self, place: &Place| {
            let mut place = place.clone();
            place.offset.add_term(&mut this.out, index, unit);
            place
        };
        let value = match transfer.supply {
            Supply::Memory(source) => {
                let source = element(self, source);
                self.load(&source, ty, transfer.access)?
            }
            Supply::Byte(byte) => repeat_byte(&mut self.out, byte, ty),
        };
        let target = element(self, target);
        self.store(&target, ty, value, transfer.access)?;
        let incoming = [(self.out.zero(Type::I32), before), (next, self.out.current_block())];
        self.out.set_incoming(step, &incoming);
        self.out.jump(head);
        self.out.enter(after);
        Ok(())
    }
}
