#pragma once

#include <memory>

#include "edgewise/plan/detail/drawing.hpp"
#include "edgewise/plan/print.hpp"

namespace edgewise::plan {

/// Collects drawings as the pages of a PDF file.
class PdfWriter {
public:
    static constexpr double pixels_per_point = 2;

    virtual ~PdfWriter() = default;

    /// `size` is in the drawing's pixels, but need not be whole.
    [[nodiscard]] virtual Status add(const Drawing& page, Point size) = 0;
    /// For the page that is added next. One of depth 1 lies under the last of depth 0.
    virtual void bookmark(const std::string& /*title*/, int /*depth*/) {}
    [[nodiscard]] virtual Result<std::string> finish() = 0;
};

}  // namespace edgewise::plan

namespace edgewise::detail {

/// All that plans need from a graphics library. SVG needs only the text measured.
class PlanBackEnd : public plan::Typesetter {
public:
    [[nodiscard]] virtual Result<Image> to_image(const plan::Drawing& drawing) const = 0;
    virtual std::unique_ptr<plan::PdfWriter> new_pdf(const std::string& title) const = 0;
};

}  // namespace edgewise::detail

namespace edgewise::plan {

/// A still life is for a battle map: nothing that moves, hides or can be taken.
enum class Showing : bool { everything, still_life };

/// The title, the level, the legend and the key as one page. It refers to `options` and `type`.
[[nodiscard]] Result<Drawing> compose(const Level& level, const PlanOptions& options,
                                      const Typesetter& type,
                                      Showing showing = Showing::everything);

// As draw_plan() and print_pdf() of media.
[[nodiscard]] Result<Image> draw_image(const Level& level, const PlanOptions& options,
                                       const detail::PlanBackEnd& back_end);
[[nodiscard]] Result<std::string> print(const Level& level, const PlanOptions& look,
                                        const PrintOptions& options,
                                        const detail::PlanBackEnd& back_end);

}  // namespace edgewise::plan
