package dev.loopscope.browser.page.dom;

/** What an element can be that its attributes alone do not tell. Each is a pseudo-class of the same name. */
public enum ElementState {
    ANY_LINK,
    CHECKED,
    DEFAULT,
    DEFINED,
    DISABLED,
    ENABLED,
    IN_RANGE,
    INDETERMINATE,
    INVALID,
    MODAL,
    OPEN,
    OPTIONAL,
    OUT_OF_RANGE,
    PLACEHOLDER_SHOWN,
    POPOVER_OPEN,
    READ_WRITE,
    REQUIRED,
    USER_INVALID,
    USER_VALID,
    VALID
}
