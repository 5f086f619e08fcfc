// Copies the first operand to the second. An element is a whole number of Words.
__kernel void copyElements(Layout layout, __global const uchar* from, __global uchar* to) {
    FOR_EACH_PIECE(number, &layout) {
        Piece piece;
        findPiece(&piece, &layout, number);
        __global const Word* source = (__global const Word*)(from + piece.offsets[0]);
        __global Word* target = (__global Word*)(to + piece.offsets[1]);
        const int words = piece.length * (int)(layout.elementBytes[0] / sizeof(Word));
        for (int i = 0; i < words; ++i) target[i] = source[i];
    }
}
