import * as v from 'valibot';

/** How the drawer was left. A page sends it at each change, and the host sends the last one to each new page of a file. */
export const drawerNews = v.object({
  type: v.literal('drawer'),
  open: v.boolean(),
  tab: v.pipe(v.string(), v.maxLength(20)),
});
export type DrawerNews = v.InferOutput<typeof drawerNews>;
