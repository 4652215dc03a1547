//! The matrix intrinsics, whose matrices are flat vectors that hold one column after another.

use spirel_ir::*;

use crate::legalize::expander::{Expander, align_at};

impl Expander<'_, '_> {
    pub(super) fn transpose(&mut self, matrix: Value, rows: Value, columns: Value) -> Value {
        let (rows, columns) = (self.immediate(rows) as u32, self.immediate(columns) as u32);
        self.permute(matrix, (0..rows * columns).map(|lane| lane % columns * rows + lane / columns))
    }

    /// The sum, over the inner dimension, of a column of `a` times a row of `b`.
    pub(super) fn matrix_product(
        &mut self,
        a: Value,
        b: Value,
        shape: [Value; 3],
        ty: Type,
    ) -> Value {
        let [rows, inner, columns] = shape.map(|size| self.immediate(size) as u32);
        // These few instructions are on long vectors, and their masks take as long as their parts will.
        self.module.count_added(rows as usize * inner as usize * columns as usize / 4);
        let (multiply, add) = if self.module.types[ty].class == Class::Float {
            (BinaryOp::FMul, BinaryOp::FAdd)
        } else {
            (BinaryOp::Mul, BinaryOp::Add)
        };

        let term = |this: &mut Self, index: u32| {
            let column =
                this.permute(a, (0..rows * columns).map(|lane| index * rows + lane % rows));
            let row = this.permute(b, (0..rows * columns).map(|lane| lane / rows * inner + index));
            this.flagged_binary(multiply, column, row)
        };
        let first = term(self, 0);
        (1..inner).fold(first, |sum, index| {
            let product = term(self, index);
            self.flagged_binary(add, sum, product)
        })
    }

    pub(super) fn matrix_load(&mut self, pointer: Value, shape: &[Value], ty: Type) -> Value {
        let (elements, access) = self.elements(pointer, 0, shape, ty);
        let scalar = self.module.types[ty].scalar;
        let lanes: Vec<Value> =
            elements.into_iter().map(|at| self.load(scalar, at, access)).collect();
        self.compose(ty, &lanes)
    }

    pub(super) fn matrix_store(&mut self, matrix: Value, pointer: Value, shape: &[Value]) {
        let (elements, access) = self.elements(pointer, 1, shape, self.type_of(matrix));
        for (lane, at) in self.lanes(matrix).into_iter().zip(elements) {
            self.store(at, lane, access);
        }
    }

    /// The address of each element. `shape` is the stride, the volatile flag, the rows and the
    /// columns, and `pointer` is the call's argument number `argument`.
    fn elements(
        &mut self,
        pointer: Value,
        argument: usize,
        shape: &[Value],
        ty: Type,
    ) -> (Vec<Value>, Access) {
        let (rows, columns) = (self.immediate(shape[2]), self.immediate(shape[3]));
        let (module, scalar) = (self.module, self.module.types[ty].scalar);
        let promised = module.attributes.of_param(self.attributes, argument).int(AttrKind::Align);
        let align =
            align_at(promised.unwrap_or(module.layout_of(scalar).align), module.size_of(scalar));

        let stride = self.unit_count(shape[0], 1);
        let (mut elements, mut column) = (Vec::new(), pointer);
        for _ in 0..columns {
            elements.extend(
                (0..rows).map(|row| self.offset(column, (row * module.size_of(scalar)) as i64)),
            );
            column = self.gep(scalar, column, &[stride]);
        }
        (elements, Access { align: Align::of(align), ..self.volatility(shape[1]) })
    }
}
