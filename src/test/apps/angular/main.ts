import "zone.js";
import { provideHttpClient } from "@angular/common/http";
import { ChangeDetectionStrategy, Component, provideZoneChangeDetection } from "@angular/core";
import { bootstrapApplication } from "@angular/platform-browser";
import { provideRouter, RouterLink, RouterLinkActive, RouterOutlet } from "@angular/router";
import { Board } from "./board";

@Component({
  selector: "app-root",
  imports: [RouterLink, RouterLinkActive, RouterOutlet],
  changeDetection: ChangeDetectionStrategy.Eager,
  styles: "nav { display: flex; gap: 12px } .current { font-weight: bold }",
  template: `
    <nav>
      <a id="to-board" routerLink="/" routerLinkActive="current" [routerLinkActiveOptions]="{ exact: true }">Board</a>
      <a id="to-report" routerLink="/report" routerLinkActive="current">Report</a>
    </nav>
    <router-outlet />
  `,
})
class App {}

bootstrapApplication(App, {
  providers: [
    provideZoneChangeDetection(),
    provideHttpClient(),
    provideRouter([
      { path: "", component: Board, title: "Board" },
      { path: "report", loadComponent: () => import("./report").then((module) => module.Report), title: "Report" },
    ]),
  ],
}).then(() => console.log("started"));
