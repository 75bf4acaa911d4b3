export default {
  output: "export",
  trailingSlash: true,
  images: { unoptimized: true },
  turbopack: { root: `${import.meta.dirname}/..` },
};
