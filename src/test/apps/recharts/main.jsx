import { useState } from "react";
import { createRoot } from "react-dom/client";
import { Bar, CartesianGrid, ComposedChart, Legend, Line, ResponsiveContainer, Tooltip, XAxis, YAxis } from "recharts";

const DAYS = ["Mon", "Tue", "Wed", "Thu", "Fri"];
const visitsOf = (week) =>
  DAYS.map((day, i) => ({ day, visits: 40 + ((week * 31 + i * 17) % 60), sales: 5 + week * i }));

function App() {
  const [week, setWeek] = useState(1);
  return (
    <main style={{ maxWidth: 640 }}>
      <button id="next-week" onClick={() => setWeek(week + 1)}>
        Week {week}
      </button>
      <ResponsiveContainer width="100%" height={320}>
        <ComposedChart data={visitsOf(week)}>
          <CartesianGrid strokeDasharray="3 3" />
          <XAxis dataKey="day" />
          <YAxis />
          <Tooltip />
          <Legend />
          <Bar
            dataKey="visits"
            fill="teal"
            animationDuration={200}
            onClick={(bar) => console.log(`picked ${bar.day}`)}
          />
          <Line dataKey="sales" type="monotone" stroke="orange" animationDuration={200} />
        </ComposedChart>
      </ResponsiveContainer>
    </main>
  );
}

createRoot(document.querySelector("#app")).render(<App />);
