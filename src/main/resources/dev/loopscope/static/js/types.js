// The parts of the API that the pages use. /v3/api-docs describes each field.

/**
 * @typedef {{file: string, line: number, column: number}} Place
 * @typedef {{type: string, atMs?: number, [field: string]: string | number | undefined}} Input
 * @typedef {{script?: string, html?: string, openAtMs?: number}} Tab
 * @typedef {{delayMs?: number, status?: number, fail?: boolean, body?: unknown,
 *   messages?: {afterMs?: number, data: unknown}[]}} Route
 * @typedef {{inpMs?: number, longestTaskMs?: number, finishMs?: number, requestMs?: number, workMs?: number,
 *   forbid?: string[], console?: string[], exactConsole?: string[], page?: Record<string, string>,
 *   sameAs?: Scenario}} Budget
 * @typedef {{cpuSlowdown?: number, refreshHz?: number, preset?: string, touch?: boolean,
 *   viewport?: {width: number, height: number}}} Device
 * @typedef {{script?: string, html?: string, setup?: string, files?: Record<string, string>, tabs?: Tab[],
 *   inputs?: Input[], runtime?: string, device?: Device, seed?: number, trace?: string, schedule?: number[],
 *   binaryFiles?: Record<string, string>, network?: Record<string, Route>, disable?: string[], language?: string,
 *   scriptName?: string,
 *   screens?: boolean, traceFrom?: number, budget?: Budget,
 *   anyResponseOrder?: boolean, title?: string, question?: string, name?: string, id?: string}} Scenario
 * @typedef {{name: string, title: string, chapter: string, explanation: string}} LessonSummary
 * @typedef {LessonSummary & {scenario: Scenario}} Lesson
 */

/**
 * @typedef {"task" | "microtask" | "next-tick" | "render"} Queue
 * @typedef {{thread: string, queue: Queue, kind: string, label: string, queuedBy?: number, queuedAtMs: number,
 *   dueAtMs?: number, location?: Place, priority?: string, queuedStep?: number, sender?: string}} Queued
 *   The pages add `sender`: the other thread that a message came from.
 * @typedef {{target: string, property: string, value: string}} Paint
 * @typedef {Queued & {id: number, within?: number, startMs: number, endMs: number, queueDelayMs?: number,
 *   phase?: string, why?: string, aborted?: boolean, painted?: Paint[], repeats?: number, startStep?: number,
 *   endStep?: number}} Job
 * @typedef {Queued & {cancelledAtMs?: number, cancelledStep?: number}} UnrunJob
 * @typedef {{kind: string, job: number, atMs: number, frame?: number, location?: Place, variables?: number[],
 *   value?: string, skipped?: number}} Step
 * @typedef {{name: string, location: Place, parent?: number, calledFrom?: Place, resumes?: number}} Frame
 * @typedef {{name: string, value: string, scope: string}} Variable
 * @typedef {{kind: string, label: string, thread: string, job: number, startMs: number, endMs: number}} Span
 * @typedef {{name: string, kind: string, location?: Place, thread: string, job: number, depth: number, startMs: number,
 *   endMs: number}} FlameBar
 * @typedef {{thread: string, atMs: number, job: number, step?: number, painted: boolean, root?: number,
 *   scrollY: number, cut: boolean}} PageState
 * @typedef {{name: string, namespace?: string, text?: string, attributes?: Record<string, string>,
 *   children?: number[]}} PageNode
 * @typedef {{width: number, height: number, states: PageState[], nodes: PageNode[]}} Screens
 * @typedef {{jobs: Job[], unrun: UnrunJob[], spans: Span[], steps?: Step[], frames?: Frame[],
 *   variables?: Variable[], sources?: Record<string, string>, screens?: Screens, flame?: FlameBar[],
 *   truncated: boolean}} Trace
 */

/**
 * @typedef {{atMs: number, level: string, text: string, thread: string, job: number, location?: Place,
 *   step?: number}} ConsoleEntry
 * @typedef {{atMs: number, kind: string, message: string, thread: string, job: number, location?: Place,
 *   codeFrame?: string}} UncaughtError
 * @typedef {{kind: string, message: string, location?: Place}} Departure
 * @typedef {{status: string, atMs: number, message: string, location?: Place, codeFrame?: string, faithful: boolean,
 *   departures: Departure[]}} Outcome
 * @typedef {{rule: string, severity: string, message: string, fix: string, location?: Place}} Finding
 * @typedef {{name: string, location?: Place, selfMs: number, totalMs: number, library?: string}} TimedFunction
 * @typedef {{startMs: number, durationMs: number, blockingMs: number, job: number, thread: string,
 *   location?: Place, blamed?: Place, functions?: TimedFunction[]}} LongTask
 * @typedef {{inputDelayMs: number, processingMs: number, presentationDelayMs: number, unfinished?: boolean}} Phases
 * @typedef {Phases & {type: string, target: string, startMs: number, durationMs: number,
 *   functions?: TimedFunction[]}} Interaction
 * @typedef {Phases & {valueMs: number, rating: string}} Inp
 * @typedef {{outcome: Outcome, inp: Inp | null, longTasks: LongTask[], totalBlockingTimeMs: number,
 *   errors: UncaughtError[], findings: Finding[]}} Figures
 * @typedef {{method: string, path: string, status?: number, error?: string, startMs: number, waitMs: number,
 *   durationMs: number, blockedBy: number[], blockedByRequest?: number, job?: number}} ServedRequest
 * @typedef {{p50Ms: number, p95Ms: number, maxMs: number}} Percentiles
 * @typedef {{sent: number, answered: number, duration: Percentiles, waiting: Percentiles}} Served
 * @typedef {Served & {loopDelay: Percentiles, utilization: number,
 *   routes: (Served & {route: string, busyMs: number})[]}} Server
 * @typedef {Figures & {runtime: string, console: ConsoleEntry[], consoleOmitted: number, trace: Trace,
 *   interactions: Interaction[], requests?: ServedRequest[], server?: Server}} Result
 */

/**
 * @typedef {{console: string[], threads: Record<string, string[]>, errors: UncaughtError[], page?: string,
 *   otherPages: Record<string, string>, schedule: number[], because: string, status: string, exitCode?: number}} Order
 * @typedef {{message: string, exhaustive: boolean, delaysAsGiven: boolean, orders: Order[], faithful: boolean,
 *   departures: Departure[]}} Exploration
 * @typedef {{index: number, predicted?: string, expected?: string, rule: string, entry?: number}} Mismatch
 * @typedef {{verdict: string, explanation: string, isDefault?: boolean, firstMismatch: Mismatch | null,
 *   prediction?: string[], schedule?: number[], faithful: boolean,
 *   checks?: {name: string, passed: boolean, message: string}[]}} Grading
 * @typedef {Figures & {finishMs: number, longestTaskMs: number}} Variant
 * @typedef {{variants: Record<string, Variant>, ranking: string[], ties: string[][], decidedBy: string | null,
 *   sameConsole: boolean}} Comparison
 * @typedef {{inp: Inp | null, message: string,
 *   causes: {name: string, location?: Place, totalMs: number, inpWithoutMs?: number, message: string,
 *   fix: string}[]}} Diagnosis
 * @typedef {{atMs: number, cpuSlowdown: number, inpMs: number | null, faithful: boolean,
 *   blockedBy?: {kind: string, label: string, location?: Place}}} SweptRun
 * @typedef {{runs: SweptRun[], p75Ms: number | null, worst: SweptRun | null}} Sweep
 */

export {};
