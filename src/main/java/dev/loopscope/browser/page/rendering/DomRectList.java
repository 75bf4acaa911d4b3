package dev.loopscope.browser.page.rendering;

import dev.loopscope.browser.page.dom.collections.NodeList;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import java.util.List;

/** <a href="https://drafts.fxtf.org/geometry/#DOMRectList">DOMRectList</a>: what {@code getClientRects} gives. */
@Touches(Touch.NOTHING)
public final class DomRectList extends HostObject implements HostObject.Indexed {
    public static final HostClass<DomRectList> CLASS =
            HostClass.of("DOMRectList", DomRectList.class, null, members -> members.with(NodeList::declareIndexed)
                    .arrayMethods());

    private final List<DomRect> rects;

    public DomRectList(List<Rect> rects) {
        this.rects = rects.stream().map(rect -> new DomRect(rect, true)).toList();
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public int length() {
        return rects.size();
    }

    @Override
    public Object item(int index) {
        return rects.get(index);
    }
}
