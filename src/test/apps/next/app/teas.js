export const teas = [
  { slug: "sencha", name: "Sencha", price: 7.5 },
  { slug: "assam", name: "Assam", price: 4.25 },
  { slug: "oolong", name: "Oolong", price: 9 },
];
