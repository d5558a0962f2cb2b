/** Union-find over the numbers from 0 up to `size`. */
export class DisjointSets {
  private readonly parents: Int32Array;
  count: number;

  constructor(size: number) {
    this.parents = new Int32Array(size).map((_, member) => member);
    this.count = size;
  }

  find(member: number): number {
    const { parents } = this;
    while (parents[member] !== member) member = parents[member] = parents[parents[member]];
    return member;
  }

  join(a: number, b: number): void {
    const [first, second] = [this.find(a), this.find(b)];
    if (first === second) return;
    this.parents[Math.max(first, second)] = Math.min(first, second);
    this.count--;
  }

  copy(): DisjointSets {
    const copy = new DisjointSets(this.parents.length);
    copy.parents.set(this.parents);
    copy.count = this.count;
    return copy;
  }
}
