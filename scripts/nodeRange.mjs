/** Whether a version is in a range of `^` and `>=` terms joined by `||`. It runs before semver can be installed. */
export function inRange(version, range) {
  return range.split('||').some((term) => {
    const [, sign, oldest, major] = /^(\^|>=)((\d+)[.\d]*)$/.exec(term.trim());
    const newEnough = version.localeCompare(oldest, 'en', { numeric: true }) >= 0;
    return newEnough && (sign === '>=' || version.startsWith(`${major}.`));
  });
}
