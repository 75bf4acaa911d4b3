export const walks = [
  { slug: "ridge", name: "The ridge", km: 14 },
  { slug: "river", name: "Along the river", km: 6 },
  { slug: "woods", name: "Through the woods", km: 9 },
];
