package dev.loopscope.browser.workers;

import dev.loopscope.browser.BrowserScope;
import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.DomException;
import dev.loopscope.web.idl.Dictionary;
import dev.loopscope.web.resources.Resource;
import dev.loopscope.web.resources.ResourceCache;
import dev.loopscope.web.resources.Resources;
import dev.loopscope.web.url.Url;

/**
 * What a worker is to run.
 *
 * @param url its address, with any fragment
 */
public record WorkerScript(Url url, Resource resource, boolean module, String name, String credentials) {

    /** Reads the arguments of a worker's constructor and asks for the script, which holds on to a blob. */
    static WorkerScript of(Call call, String by, boolean takesName) {
        BrowserScope owner = BrowserScope.of(call.realm());
        String address = call.text(0);
        boolean named = takesName && !call.arg(1).isObject() && !call.arg(1).isNullish();
        JsValue options = named ? JsValue.UNDEFINED : call.arg(1);
        Dictionary fields = new Dictionary(call, options, "WorkerOptions");
        String credentials = fields.choice("credentials", "RequestCredentials", "same-origin", "omit", "include");
        String name = named ? call.text(1) : fields.text("name", "");
        boolean module = isModule(fields);
        Url url = owner.baseUrl().resolve(address);
        if (url == null) {
            throw DomException.of("SyntaxError", call.failure("'" + address + "' is not a valid URL."));
        }
        if (!url.scheme().equals("data")
                && !url.origin().equals(owner.origin())
                && !owner.origin().equals("null")) {
            throw DomException.of(
                    "SecurityError",
                    call.failure("Script at '" + url + "' cannot be accessed from origin '" + owner.origin() + "'."));
        }
        owner.meter().chargeStep(Cost.WORKER_CREATE);
        ResourceCache.of(owner).noteBypass(url, "a worker's script");
        Resource resource = Resources.load(owner, url, by);
        return new WorkerScript(resource.url().withFragment(url.fragment()), resource, module, name, credentials);
    }

    public static boolean isModule(Dictionary options) {
        return options.choice("type", "WorkerType", "classic", "module").equals("module");
    }

    /** How long it takes to arrive. */
    public long fetchPs() {
        return resource.delayPs() + Cost.SCRIPT_FETCH.ps();
    }
}
