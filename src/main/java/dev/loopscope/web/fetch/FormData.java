package dev.loopscope.web.fetch;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.web.console.Inspectable;
import dev.loopscope.web.files.Blob;
import dev.loopscope.web.files.FileBlob;
import dev.loopscope.web.idl.NamedValues;
import dev.loopscope.web.idl.Pairs;
import dev.loopscope.web.text.Utf8;

/** <a href="https://xhr.spec.whatwg.org/#interface-formdata">FormData</a>. Each value is a string or a file. */
public final class FormData extends NamedValues<Object> implements Inspectable {
    public static final HostClass<FormData> CLASS =
            HostClass.of("FormData", FormData.class, null, members -> members.constructor(0, FormData::construct)
                    .with(NamedValues::declare)
                    .with(Pairs::declare));

    /** Implemented by a form element. */
    public interface Form {
        /** Adds each control that would be submitted. The call's second argument may be the submitter. */
        void fill(FormData data, Call construction);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public Object inspected() {
        return byName();
    }

    private static FormData construct(Call call) {
        FormData data = new FormData();
        Form form = call.arg(0).peer(Form.class);
        if (form != null) {
            form.fill(data, call);
        } else if (!call.arg(0).isUndefined()) {
            throw call.typeError("parameter 1 is not of type 'HTMLFormElement'.");
        }
        return data;
    }

    @Override
    protected Object valueOf(Call call) {
        Blob blob = call.count() > 2 ? call.peer(1, Blob.CLASS) : call.arg(1).peer(Blob.class);
        if (blob == null) {
            return Utf8.wellFormed(call.text(1));
        }
        return blob instanceof FileBlob && call.arg(2).isUndefined() ? blob : new FileBlob(blob, call.text(2, "blob"));
    }
}
