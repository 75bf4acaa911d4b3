package dev.loopscope.browser.page.dom.xpath;

import dev.loopscope.browser.page.dom.Node;

/** A parsed XPath expression. Its value is a {@link NodeSet}, a String, a Double or a Boolean. */
interface Expression {
    /** The node that it is about, and that node's place among its like, from 1. */
    record Context(Node node, int position, int size) {}

    Object evaluate(Context context);
}
