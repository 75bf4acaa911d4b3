import { DecimalPipe, PercentPipe } from "@angular/common";
import { Component, inject } from "@angular/core";
import { Tasks } from "./tasks";

@Component({
  selector: "app-report",
  imports: [DecimalPipe, PercentPipe],
  template: `<p>{{ hoursLeft | number: "1.1-1" }} hours left, {{ share | percent }} done</p>`,
})
export class Report {
  private all = inject(Tasks).all;
  hoursLeft = this.all.reduce((sum, task) => sum + (task.done ? 0 : task.hours), 0);
  share = this.all.filter((task) => task.done).length / this.all.length;
}
