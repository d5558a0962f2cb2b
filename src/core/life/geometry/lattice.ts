/** The shape that squares are drawn in. It follows from the rule, and changes nothing about how cells are stored. */
export type Lattice = 'square' | 'hexagonal' | 'triangular';
