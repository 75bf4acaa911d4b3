import { AnimatePresence, motion } from "motion/react";
import { useState } from "react";
import { createRoot } from "react-dom/client";

function App() {
  const [notices, setNotices] = useState([1, 2]);
  const [open, setOpen] = useState(false);
  return (
    <main style={{ width: 320 }}>
      <motion.button
        id="add"
        whileTap={{ scale: 0.9 }}
        onClick={() => setNotices([Math.max(...notices) + 1, ...notices])}
      >
        Add
      </motion.button>
      <button id="more" onClick={() => setOpen(!open)}>
        More
      </button>
      <motion.section
        initial={false}
        animate={{ height: open ? "auto" : 0, backgroundColor: open ? "#ffeeaa" : "#ffffff" }}
        style={{ overflow: "hidden" }}
        onAnimationComplete={() => console.log("the panel rests")}
      >
        <div style={{ height: 60 }}>Click a notice to dismiss it.</div>
      </motion.section>
      <ul>
        <AnimatePresence initial={false} onExitComplete={() => console.log("a notice has left")}>
          {notices.map((id) => (
            <motion.li
              key={id}
              layout
              initial={{ opacity: 0, x: -40 }}
              animate={{ opacity: 1, x: 0 }}
              exit={{ opacity: 0 }}
              transition={{ duration: 0.2 }}
              style={{ height: 40 }}
              onClick={() => setNotices(notices.filter((other) => other !== id))}
            >
              Notice {id}
            </motion.li>
          ))}
        </AnimatePresence>
      </ul>
    </main>
  );
}

createRoot(document.querySelector("#app")).render(<App />);
