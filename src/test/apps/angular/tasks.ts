import { HttpClient } from "@angular/common/http";
import { inject, Injectable, NgZone } from "@angular/core";

export interface Task {
  title: string;
  hours: number;
  done: boolean;
}

@Injectable({ providedIn: "root" })
export class Tasks {
  all: Task[] = [];

  constructor() {
    inject(HttpClient)
      .get<Task[]>("/tasks.json")
      .subscribe((tasks) => {
        this.all = tasks;
        console.log(`loaded ${tasks.length}, in the zone: ${NgZone.isInAngularZone()}`);
      });
  }
}
