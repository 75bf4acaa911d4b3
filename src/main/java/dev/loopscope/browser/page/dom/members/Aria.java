package dev.loopscope.browser.page.dom.members;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementReference;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.js.Members;
import java.util.List;

/** <a href="https://w3c.github.io/aria/#ARIAMixin">ARIAMixin</a>: the {@code aria-} attributes as properties. */
public final class Aria {
    /** The properties that are plain text, without their "aria". */
    public static final List<String> TEXTS = Names.words(
            "Atomic AutoComplete BrailleLabel BrailleRoleDescription Busy Checked ColCount ColIndex ColIndexText ColSpan Current"
                    + " Description Disabled Expanded HasPopup Hidden Invalid KeyShortcuts Label Level Live Modal MultiLine MultiSelectable"
                    + " Orientation Placeholder PosInSet Pressed ReadOnly Relevant Required RoleDescription RowCount RowIndex RowIndexText"
                    + " RowSpan Selected SetSize Sort ValueMax ValueMin ValueNow ValueText");

    public static final List<String> LISTS =
            Names.words("Actions Controls DescribedBy Details ErrorMessage FlowTo LabelledBy");

    private Aria() {}

    static void declare(Members<Element> members) {
        members.with(Reflect.optionalTexts("role"))
                .with(ElementReference.toOne("ariaActiveDescendantElement", "aria-activedescendant"));
        TEXTS.forEach(name -> members.with(Reflect.optionalTexts("aria" + name + "=aria-" + Names.lower(name))));
        LISTS.forEach(
                name -> members.with(ElementReference.toMany("aria" + name + "Elements", "aria-" + Names.lower(name))));
    }
}
