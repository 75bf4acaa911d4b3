package dev.loopscope.browser.page.dom.forms;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.js.Members;
import java.util.regex.Pattern;

/** A control's <a href="https://html.spec.whatwg.org/#autofill">autocomplete</a> property: its attribute, if that is valid. */
final class Autofill {
    private static final String FIELDS =
            "name|honorific-(pre|suf)fix|(given|additional|family|nick|user)-?name|organization(-title)?"
                    + "|(new|current)-password|one-time-code|street-address|address-(line[1-3]|level[1-4])|country(-name)?|postal-code"
                    + "|cc-(name|(given|additional|family)-name|number|exp(-month|-year)?|csc|type)|transaction-(currency|amount)"
                    + "|language|bday(-day|-month|-year)?|sex|url|photo";
    private static final String CONTACTS =
            "tel(-country-code|-national|-area-code|-local(-prefix|-suffix)?|-extension)?|email|impp";
    private static final Pattern VALID = Pattern.compile("on|off|webauthn|(section-\\S* )?((shipping|billing) )?("
            + FIELDS + "|((home|work|mobile|fax|pager) )?(" + CONTACTS + "))( webauthn)?");

    private Autofill() {}

    static <T extends FormControl> void declare(Members<T> members) {
        members.property(
                "autocomplete",
                Autofill::hint,
                (control, value) -> control.setAttribute("autocomplete", value.toText()));
    }

    private static String hint(Element control) {
        String words = String.join(" ", Names.words(Names.lower(control.attribute("autocomplete", ""))));
        return VALID.matcher(words).matches() ? words : "";
    }
}
