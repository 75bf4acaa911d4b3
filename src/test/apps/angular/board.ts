import { ChangeDetectionStrategy, Component, inject, NgZone } from "@angular/core";
import { FormControl, FormGroup, FormsModule, ReactiveFormsModule, Validators } from "@angular/forms";
import { Tasks } from "./tasks";

@Component({
  selector: "app-board",
  imports: [FormsModule, ReactiveFormsModule],
  changeDetection: ChangeDetectionStrategy.Eager,
  styles: ".done { text-decoration: line-through }",
  template: `
    <form [formGroup]="form" (ngSubmit)="add()">
      <input id="title" formControlName="title" placeholder="New task" />
      <button id="add" [disabled]="form.invalid">Add</button>
    </form>
    <p role="status">{{ status }}</p>
    <ul>
      @for (task of tasks.all; track task.title) {
        <li [class.done]="task.done">
          <label><input type="checkbox" [(ngModel)]="task.done" /> {{ task.title }}</label>
        </li>
      } @empty {
        <li>Nothing to do</li>
      }
    </ul>
  `,
})
export class Board {
  tasks = inject(Tasks);
  form = new FormGroup({ title: new FormControl("", [Validators.required, Validators.minLength(3)]) });
  status = "";

  // Nothing here tells Angular of the changes: zone.js has to notice the timer and the await.
  async add() {
    this.status = "Saving";
    await new Promise((resolve) => setTimeout(resolve, 50));
    this.tasks.all.push({ title: this.form.value.title ?? "", hours: 1, done: false });
    this.form.reset();
    this.status = "Saved";
    console.log(`saved, in the zone: ${NgZone.isInAngularZone()}`);
  }
}
