// All that the shared code knows of a leaf. The build binds these names to the exports of the `leaves.ts` that lies
// beside a module's `main.ts`, so each module gets a recursion of its own with nothing left to decide at run time.

declare const LEAF_LEVEL: u32;
/** The leaf at the centre of these four. */
declare function centreOfLeaves(nw: u32, ne: u32, sw: u32, se: u32): u32;
/** The same, from one generation to half a leaf's side on. It spends what that costs. */
declare function advanceLeaves(nw: u32, ne: u32, sw: u32, se: u32, generations: u32): u32;
/** A bit for each square of the row that holds a cell, the lowest leftmost. */
declare function leafRow(leaf: u32, y: u32): u32;
declare function leafPopulation(leaf: u32): u32;
