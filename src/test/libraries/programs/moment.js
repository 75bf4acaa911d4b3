// Loads moment/min/moment.min.js
report(() =>
  times(10000, () => {
    const day = moment.utc(`${1990 + below(40)}-0${1 + below(9)}-${10 + below(18)}T0${below(10)}:30:00Z`);
    const due = day.clone().add(below(400), "days").endOf("month");
    return `${due.format("dddd, MMMM Do YYYY [week] W")} ${due.from(day)}`;
  }),
);
