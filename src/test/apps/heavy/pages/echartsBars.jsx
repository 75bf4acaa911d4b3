import { BarChart } from "echarts/charts";
import { GridComponent } from "echarts/components";
import { init, use } from "echarts/core";
import { CanvasRenderer } from "echarts/renderers";
import { parcels } from "../shared.jsx";

use([BarChart, GridComponent, CanvasRenderer]);

export default (element) => {
  element.style.height = "400px";
  const chart = init(element);
  const draw = (all) =>
    chart.setOption({
      animation: false,
      xAxis: { data: all.map(({ name }) => name) },
      yAxis: {},
      series: [{ type: "bar", data: all.map(({ grams }) => grams) }],
    });
  draw(parcels(10, 0));
  return (round) => draw(parcels(800, round));
};
