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
