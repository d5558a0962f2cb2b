// Small rule files, under which every cell moves one square at each step.

function drift(neighbour: string): string {
  return [
    '@RULE Drift',
    '@TABLE',
    'n_states:3',
    'neighborhood:vonNeumann',
    'symmetries:none',
    ...Array.from('cnesw', (name) => `var ${name}={0,1,2}`),
    `c,n,e,s,w,${neighbour}`,
    '@NAMES',
    '2 raft',
    '',
  ].join('\n');
}

export const DRIFT_EAST = drift('w');
export const DRIFT_SOUTH = drift('n');

/** Two states, which drift south. */
export const DRIFT_TREE =
  'num_states=2\nnum_neighbors=4\nnum_nodes=9\n1 0 0\n2 0 0\n3 1 1\n4 2 2\n1 1 1\n2 4 4\n3 5 5\n4 6 6\n5 3 7\n';
