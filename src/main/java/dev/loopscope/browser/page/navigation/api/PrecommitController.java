package dev.loopscope.browser.page.navigation.api;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.navigation.History;
import dev.loopscope.browser.page.navigation.NavigationRequest;
import dev.loopscope.browser.page.navigation.NavigationType;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.web.Guard;
import dev.loopscope.web.idl.Dictionary;
import dev.loopscope.web.messaging.Clone;
import dev.loopscope.web.url.Url;
import java.util.Objects;

/** <a href="https://html.spec.whatwg.org/#the-navigationprecommitcontroller-interface">NavigationPrecommitController</a>. */
final class PrecommitController extends HostObject {
    static final HostClass<PrecommitController> CLASS =
            HostClass.of("NavigationPrecommitController", PrecommitController.class, null, members -> members.action(
                            "redirect", 1, PrecommitController::redirect)
                    .action("addHandler", 1, (self, call) -> self.checked(call)
                            .handlers
                            .add(call.callback(0))));

    private final OngoingNavigation ongoing;

    PrecommitController(OngoingNavigation ongoing) {
        this.ongoing = ongoing;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private void redirect(Call call) {
        String address = call.text(0);
        Dictionary options = new Dictionary(call, call.arg(1), "NavigationNavigateOptions");
        NavigationType type = NavigationMethods.historyOption(options);
        NavigationRequest request = checked(call).request;
        Window window = ongoing.navigation.window;
        Url url = window.baseUrl().resolve(address);
        Guard guard = Guard.of(call);
        guard.require(
                request.type() == NavigationType.PUSH || request.type() == NavigationType.REPLACE,
                "InvalidStateError",
                "redirect() may only be used on push and replace navigations.");
        guard.require(url != null, "SyntaxError", "Invalid URL '" + address + "'.");
        guard.require(
                History.canRewrite(Url.of(window.url()), Objects.requireNonNull(url)),
                "SecurityError",
                "Cannot redirect to '" + url + "' from a document with origin '" + window.origin() + "'.");
        JsValue state = options.value().get("state");
        JsValue info = options.value().get("info");
        request.withState(state.isUndefined() ? request.state() : Clone.forStorage(call, state))
                .as(type == null ? request.type() : type)
                .redirect(url);
        ongoing.info = info.isUndefined() ? ongoing.info : info;
    }

    private OngoingNavigation checked(Call call) {
        Guard.of(call)
                .require(
                        ongoing.isCurrent() && !ongoing.committed,
                        "InvalidStateError",
                        "The navigation has already committed or ended.");
        return ongoing;
    }
}
