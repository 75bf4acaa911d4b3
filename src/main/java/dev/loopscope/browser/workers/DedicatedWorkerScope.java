package dev.loopscope.browser.workers;

import dev.loopscope.browser.BrowserScope;
import dev.loopscope.js.Call;
import dev.loopscope.js.Members;
import dev.loopscope.js.Thrown;
import dev.loopscope.js.Touch;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.loop.JobKind;
import dev.loopscope.web.files.FileReaderSync;
import dev.loopscope.web.messaging.Clone;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#dedicatedworkerglobalscope">DedicatedWorkerGlobalScope</a>. */
public final class DedicatedWorkerScope extends WorkerScope {
    private final Worker outside;

    DedicatedWorkerScope(Worker outside, WorkerScript script) {
        super(outside.scope().world(), "worker", script);
        this.outside = outside;
    }

    public static void declare(Members<DedicatedWorkerScope> members) {
        members.value("name", realm -> ((WorkerScope) realm.host()).script().name())
                .replaceableValues("name")
                .action("postMessage", 1, DedicatedWorkerScope::postMessage)
                .touching(Touch.NOTHING, "postMessage")
                .action("close", 0, (scope, call) -> scope.closeAfterTask())
                .with(WorkerFrames::declare)
                .with(handlers("message", "messageerror"))
                .exposes(Worker.CLASS, FileReaderSync.CLASS);
    }

    public BrowserScope owner() {
        return (BrowserScope) outside.scope();
    }

    Worker outside() {
        return outside;
    }

    @Override
    protected void failedToLoad(@Nullable Thrown error) {
        outside.failedToLoad(error);
    }

    /** DEPARTURE: as in Chromium, the owner holds its messages back until it has heard this. */
    @Override
    protected void scriptRan(boolean threw) {
        outside.queueForOwner(JobKind.WORKER_READY, this::openInbox);
    }

    @Override
    protected void unhandledError(Thrown thrown) {
        outside.threw(thrown);
    }

    private void postMessage(Call call) {
        Clone message = Clone.ofMessage(call);
        meter().chargeStep(Cost.MESSAGE_POST);
        outside.receive(message);
    }

    @Override
    public String storageKey() {
        return origin().equals(owner().origin()) ? owner().storageKey() : origin();
    }
}
