import { Avatar, Checkbox, List, ListItem, ListItemAvatar, ListItemText } from "@mui/material";
import { parcels, reactPage } from "../shared.jsx";

export default reactPage(({ round }) => (
  <List>
    {parcels(120, 0).map(({ id, name, town }) => (
      <ListItem key={id} secondaryAction={<Checkbox checked={round % 2 === 1} />}>
        <ListItemAvatar><Avatar>{town[0]}</Avatar></ListItemAvatar>
        <ListItemText primary={name} secondary={town} />
      </ListItem>
    ))}
  </List>
));
