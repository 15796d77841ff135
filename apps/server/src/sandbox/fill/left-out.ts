/** Something that this sandbox's products or channels do not allow. The rest goes on without it. */
export class LeftOut extends Error {}
