package dev.loopscope.analysis;

import dev.loopscope.loop.World;
import java.util.List;

/** Every rule, listening to one run. */
public final class Analysis {
    private final List<Rule> rules;

    public Analysis(World world) {
        Listeners listeners = new Listeners(world);
        LayoutCauses layouts = new LayoutCauses(world);
        SynchronousCall blocking = new SynchronousCall(world);
        rules = List.of(
                new MicrotaskStarvation(world, listeners),
                new EndlessLoop(world, listeners),
                new ScriptNeverRuns(world),
                new UnresolvedImport(world),
                new UnmockedRequest(world),
                new BlockedRequest(world),
                new QueuedRequest(world),
                new PopupWithoutGesture(world),
                new UnsupportedApi(world),
                new UndefinedName(world),
                new NothingDisabled(world),
                new InputTargetMissing(world),
                new InputTargetCovered(world),
                blocking,
                new LongTask(world, layouts, blocking),
                new AwaitDoesNotYield(world),
                new HeavyAnimationFrame(world),
                new TimerClamp(world),
                new YieldStarvesTasks(world),
                new UserBlockingOveruse(world),
                new PriorityInversion(world),
                new RequestWaterfall(world),
                new StaleResult(world),
                new WorkerBlocksMessages(world),
                new ThreadPoolFull(world),
                new BackPressureIgnored(world),
                new IdleCallbackStarved(world),
                new ForcedLayout(world),
                new RegexBacktracking(world),
                new RequestWaits(world, blocking),
                new RequestUnanswered(world),
                new NeverPainted(world),
                new NeverSettled(world, listeners),
                new NothingTriggered(world, listeners));
    }

    public void finish() {
        rules.forEach(Rule::finish);
    }
}
