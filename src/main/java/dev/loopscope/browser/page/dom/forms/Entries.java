package dev.loopscope.browser.page.dom.forms;

import dev.loopscope.browser.page.dom.html.Directionality;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.fetch.FormData;
import dev.loopscope.web.files.Blob;
import dev.loopscope.web.files.FileBlob;

/** <a href="https://html.spec.whatwg.org/#constructing-the-form-data-set">What a control adds</a> to its form's data. */
final class Entries {
    private Entries() {}

    static boolean isImageButton(FormControl control) {
        return control instanceof InputElement input && input.type().equals("image");
    }

    static void add(FormData data, FormControl control) {
        String name = control.attribute("name", "");
        if (control instanceof AutonomousElement custom) {
            custom.submitTo(data);
        } else if (isImageButton(control)) {
            Unsupported.note(control.scope(), "the point at which an image button was pressed");
            String prefix = name.isEmpty() ? "" : name + ".";
            data.append(prefix + "x", "0");
            data.append(prefix + "y", "0");
        } else if (!name.isEmpty()) {
            boolean isFile =
                    control instanceof InputElement input && input.type().equals("file");
            control.submittedValues()
                    .forEach(value -> data.append(
                            name,
                            isFile ? new FileBlob(new Blob(new byte[0], "application/octet-stream"), "") : value));
            String directionName = control.attribute("dirname", "");
            if (!directionName.isEmpty() && control instanceof TextControl field && field.takesText()) {
                data.append(directionName, Directionality.of(control));
            }
        }
    }
}
