import Link from "next/link";
import "./site.css";

export const metadata = { title: "Tea shop", icons: { icon: "/leaf.svg" } };

export default function Layout({ children }) {
  return (
    <html lang="en">
      <body>
        <nav>
          <Link id="home" href="/">
            Teas
          </Link>
        </nav>
        <main>{children}</main>
      </body>
    </html>
  );
}
