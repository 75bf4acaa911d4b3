import { motion } from "motion/react";
import { parcels, reactPage } from "../shared.jsx";

export default reactPage(({ round }) =>
  parcels(80, round).map(({ id, name }) => <motion.p key={id} layout transition={{ duration: 0.05 }}>{name}</motion.p>),
);
