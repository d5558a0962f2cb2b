/** Union-find over the numbers from 0 up to `size`. */
export class DisjointSets {
  /** Not a typed array, which is slow to make, and most sets are small and short-lived. */
  private parents: number[] = [];
  count: number;

  constructor(size: number) {
    for (let member = 0; member < size; member++) this.parents.push(member);
    this.count = size;
  }

  find(member: number): number {
    const { parents } = this;
    while (parents[member] !== member) member = parents[member] = parents[parents[member]];
    return member;
  }

  join(a: number, b: number): void {
    const first = this.find(a);
    const second = this.find(b);
    if (first === second) return;
    this.parents[Math.max(first, second)] = Math.min(first, second);
    this.count--;
  }

  copy(): DisjointSets {
    const copy = new DisjointSets(0);
    copy.parents = this.parents.slice();
    copy.count = this.count;
    return copy;
  }
}
