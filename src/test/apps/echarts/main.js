import { BarChart, LineChart } from "echarts/charts";
import { GridComponent, LegendComponent, TitleComponent } from "echarts/components";
import { init, use } from "echarts/core";
import { CanvasRenderer } from "echarts/renderers";

use([BarChart, LineChart, GridComponent, LegendComponent, TitleComponent, CanvasRenderer]);

const MONTHS = ["Mar", "Apr", "May", "Jun", "Jul"];
const chart = init(document.querySelector("#chart"));
let year = 2020;

function draw() {
  const rain = MONTHS.map((_, month) => 70 + ((year * 7 + month * 13) % 30));
  chart.setOption({
    animationDuration: 200,
    animationDurationUpdate: 200,
    title: { text: `Rain in ${year}` },
    legend: {},
    xAxis: { type: "category", data: MONTHS },
    yAxis: { type: "value" },
    series: [
      { name: "Rain", type: "bar", data: rain, label: { show: true } },
      { name: "Sun", type: "line", smooth: true, data: rain.map((mm) => 100 - mm) },
    ],
  });
  console.log(`${year} is drawn at ${chart.getWidth()} by ${chart.getHeight()}`);
}

chart.on("click", ({ name, value }) => {
  document.querySelector("output").value = `${name}: ${value} mm`;
  console.log(`picked ${name}`);
});
document.querySelector("#next-year").addEventListener("click", () => {
  year++;
  draw();
});
new ResizeObserver(() => chart.resize()).observe(chart.getDom());
draw();
