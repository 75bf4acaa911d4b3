import {
  Alert,
  AppBar,
  Autocomplete,
  Button,
  Container,
  CssBaseline,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  List,
  ListItem,
  ListItemText,
  MenuItem,
  Snackbar,
  Stack,
  Tab,
  Tabs,
  TextField,
  Toolbar,
  Typography,
} from "@mui/material";
import { useState } from "react";
import { createRoot } from "react-dom/client";

const ROOMS = ["Atrium", "Boathouse", "Library", "Loft"];

function BookingDialog({ open, onBook }) {
  const [room, setRoom] = useState(null);
  const [hours, setHours] = useState(1);
  return (
    <Dialog open={open} fullWidth>
      <DialogTitle>New booking</DialogTitle>
      <DialogContent>
        <Stack spacing={2} sx={{ pt: 1 }}>
          <Autocomplete
            id="room"
            options={ROOMS}
            value={room}
            onChange={(_, value) => setRoom(value)}
            renderInput={(params) => <TextField {...params} label="Room" />}
          />
          <TextField id="hours" select label="Hours" value={hours} onChange={(event) => setHours(event.target.value)}>
            {[1, 2, 3].map((count) => (
              <MenuItem key={count} value={count}>
                {count}
              </MenuItem>
            ))}
          </TextField>
          <TextField multiline minRows={2} label="Notes" />
        </Stack>
      </DialogContent>
      <DialogActions>
        <Button id="book" disabled={!room} onClick={() => onBook({ room, hours })}>
          Book
        </Button>
      </DialogActions>
    </Dialog>
  );
}

function App() {
  const [tab, setTab] = useState(0);
  const [asking, setAsking] = useState(false);
  const [bookings, setBookings] = useState([]);
  function book(booking) {
    console.log(JSON.stringify(booking));
    setBookings([...bookings, booking]);
    setAsking(false);
  }
  return (
    <>
      <CssBaseline />
      <AppBar position="sticky">
        <Toolbar>
          <Typography variant="h6">Bookings</Typography>
        </Toolbar>
      </AppBar>
      <Container maxWidth="sm">
        <Tabs value={tab} variant="fullWidth" onChange={(_, value) => setTab(value)}>
          <Tab label="Book" />
          <Tab id="mine" label="Mine" />
        </Tabs>
        {tab === 0 && (
          <Button id="new" variant="contained" onClick={() => setAsking(true)}>
            New booking
          </Button>
        )}
        {tab === 1 && (
          <List>
            {bookings.map(({ room, hours }) => (
              <ListItem key={room}>
                <ListItemText primary={room} secondary={`${hours} hours`} />
              </ListItem>
            ))}
          </List>
        )}
      </Container>
      <BookingDialog open={asking} onBook={book} />
      <Snackbar open={bookings.length > 0}>
        <Alert>Booked</Alert>
      </Snackbar>
    </>
  );
}

createRoot(document.querySelector("#app")).render(<App />);
